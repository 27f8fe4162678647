package arcade.maze;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;
import playmark.bugblast.TestGame;
import playmark.skeleton.GameStatus;
import playmark.skeleton.Key;

/** Model-written tests for the independent solution, with which it earns the tests part in a student's kit. */
class MazeGameTest {
    private final TestGame game = new TestGame(new MazeGame())
            .option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 10_000)
            .option(LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE, 1)
            .option(LevelOption.PROB_OF_GOODIE_OVERALL, 100)
            .option(LevelOption.PROB_OF_EXTRA_LIFE_GOODIE, 30)
            .option(LevelOption.PROB_OF_WALK_THRU_GOODIE, 30)
            .option(LevelOption.PROB_OF_MORE_SPRAYERS_GOODIE, 40);

    private void takeGoodie(int kind) {
        game.maze("#  ####", "#@s* e#", "#######").dice(Dice.GOODIE_KIND, kind).start();
        game.press(Key.SPACE, Key.UP, Key.RIGHT).waitTicks(43).press(Key.DOWN);
        assertEquals(1, game.timesPlayed(SoundId.GOT_GOODIE));
    }

    @Test
    void aGoodieGivesALifeAndTheExitEndsTheGame() {
        takeGoodie(10);
        game.press(Key.RIGHT, Key.RIGHT, Key.RIGHT, Key.RIGHT);
        assertTrue(game.isOver());
    }

    @Test
    void walkingThroughBricksEndsInDeathInsideOne() {
        game.maze("#  ####", "#@s *e#", "#######").dice(Dice.GOODIE_KIND, 45).start();
        game.press(Key.SPACE, Key.UP, Key.RIGHT).waitTicks(43).press(Key.DOWN, Key.RIGHT, Key.RIGHT, Key.SPACE);
        assertEquals(0, game.count(SpriteId.SPRAYER));
        game.waitTicks(1100);
        assertEquals(1, game.timesPlayed(SoundId.PLAYER_DIE));
    }

    @Test
    void aBoostAllowsMoreSprayersAndTheyKill() {
        takeGoodie(90);
        game.press(Key.SPACE, Key.SPACE, Key.RIGHT, Key.SPACE, Key.LEFT, Key.LEFT, Key.SPACE);
        assertEquals(3, game.count(SpriteId.SPRAYER));
        game.waitTicks(45);
        assertEquals(1, game.timesPlayed(SoundId.PLAYER_DIE));
    }

    @Test
    void aComplexZumiFindsThePlayerRoundABrick() {
        game.maze("######", "#    #", "#@#c #", "######").start().waitTicks(40);
        assertTrue(game.isOver());
    }

    @Test
    void aComplexZumiWithNoPathWanders() {
        game.maze("#############", "#@#c       c#", "#############").start();
        game.press(Key.SPACE, Key.LEFT).waitTicks(30);
        assertEquals(0, game.timesPlayed(SoundId.PLAYER_DIE));
    }

    @Test
    void aBadLevelIsReported() {
        assertEquals(
                GameStatus.LEVEL_ERROR, game.file("level00.dat", "bad").start().status());
    }

    @Test
    void aLowRollGivesAnExtraLife() {
        takeGoodie(10);
        assertTrue(game.waitTicks(1).statusLine().contains("Lives: 004"));
    }

    @Test
    void aRollAtTheEdgeOfTheExtraLifesShareGivesTheNextKind() {
        game.maze("#  ####", "#@s* e#", "#######").dice(Dice.GOODIE_KIND, 30).start();
        game.press(Key.SPACE, Key.UP, Key.RIGHT).waitTicks(43);
        assertEquals(1, game.count(SpriteId.WALK_THROUGH));
    }

    @Test
    void theBonusFallsByOneATick() {
        game.maze("#@ #", "####").option(LevelOption.LEVEL_BONUS, 50).start().waitTicks(3);
        assertTrue(game.statusLine().endsWith(" 48"));
    }

    @Test
    void aSprayerGoesOffOnItsFortiethTurn() {
        game.maze("#  #", "#@##", "####")
                .start()
                .press(Key.SPACE, Key.UP, Key.RIGHT)
                .waitTicks(36);
        assertEquals(0, game.timesPlayed(SoundId.SPRAY));
        game.waitTicks(1);
        assertEquals(1, game.timesPlayed(SoundId.SPRAY));
    }

    @Test
    void aComplexZumiSmellsThePlayerAtTheEdgeOfItsRange() {
        game.maze("#   c #", "#     #", "#     #", "#@    #", "#######")
                .option(LevelOption.COMPLEX_ZUMI_SEARCH_DISTANCE, 3)
                .dice(Dice.DIRECTION, Direction.RIGHT)
                .start()
                .waitTicks(1);
        assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 3, 4) || game.shows(SpriteId.COMPLEX_ZUMI, 4, 3));
    }

    @Test
    void aThirdSprayerIsRefused() {
        game.maze("#@   #", "######").start().press(Key.SPACE, Key.RIGHT, Key.SPACE, Key.RIGHT, Key.SPACE);
        assertEquals(2, game.count(SpriteId.SPRAYER));
    }

    @Test
    void aComplexZumiWithNoPathFollowsItsHeading() {
        game.maze("#######", "#@#c  #", "#######")
                .dice(Dice.DIRECTION, Direction.RIGHT)
                .start()
                .waitTicks(1);
        assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 4, 1));
    }

    @Test
    void aSimpleZumiIsWorthAHundred() {
        takeGoodie(10);
        assertTrue(game.waitTicks(1).statusLine().contains("Score: 00001100"));
    }

    @Test
    void aZumiThatReachesThePlayerKills() {
        game.maze("#####", "#@ c#", "#####").start().waitTicks(3);
        assertEquals(1, game.timesPlayed(SoundId.PLAYER_DIE));
    }
}
