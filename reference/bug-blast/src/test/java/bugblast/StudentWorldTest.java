package bugblast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static playmark.skeleton.Key.DOWN;
import static playmark.skeleton.Key.LEFT;
import static playmark.skeleton.Key.RIGHT;
import static playmark.skeleton.Key.SPACE;
import static playmark.skeleton.Key.UP;

import org.junit.jupiter.api.Test;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;
import playmark.bugblast.TestGame;
import playmark.skeleton.GameStatus;

/** Plays the real world with real actors. A maze's bottom row is the border, so the row above it has y = 1. */
class StudentWorldTest {
    private static final int FUSE = 40 /* $(fuse) */;
    private static final int SPRAY_LIFETIME = 3 /* $(sprayLifetime) */;
    private static final int SPRAYER_LIMIT = 2 /* $(sprayerLimit) */;

    private final StudentWorld world = new StudentWorld();
    private final TestGame game = new TestGame(world);

    @Test
    void buildsTheMazeWithItsExitHidden() {
        game.maze("#sc*", "#@e#", "####").start();

        assertTrue(game.shows(SpriteId.PLAYER, 1, 1));
        assertTrue(game.shows(SpriteId.SIMPLE_ZUMI, 1, 2));
        assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 2, 2));
        assertTrue(game.shows(SpriteId.DESTROYABLE_BRICK, 3, 2));
        assertTrue(game.shows(SpriteId.PERMANENT_BRICK, 3, 1));
        assertEquals(0, game.count(SpriteId.EXIT));
    }

    @Test
    void reportsAMissingFirstLevel() {
        assertEquals(GameStatus.NO_FIRST_LEVEL, game.start().status());
    }

    @Test
    void reportsABadLevel() {
        game.file("level00.dat", "not a level").start();

        assertEquals(GameStatus.LEVEL_ERROR, game.status());
    }

    @Test
    void showsTheStatusLineAsItWasWhenTheTickBegan() {
        game.maze("#@", "##").start().waitTicks(2);

        assertEquals("Score: 00000000  Level: 00  Lives: 003  Bonus:    999", game.statusLine());
    }

    @Test
    void finishingPaysTheBonusAndStartsTheNextLevel() {
        game.maze("#@ e", "####").maze("# @", "###").start().press(RIGHT, RIGHT);

        assertEquals(GameStatus.FINISHED_LEVEL, game.status());
        assertEquals(999, world.getScore());
        assertEquals(1, game.timesPlayed(SoundId.FINISHED_LEVEL));
        assertTrue(game.shows(SpriteId.PLAYER, 2, 1));
    }

    @Test
    void finishingTheLastLevelWins() {
        game.maze("#@e", "###").start().waitTicks(1).press(RIGHT);

        assertEquals(GameStatus.PLAYER_WON, game.status());
    }

    @Test
    void theBonusStopsAtZero() {
        game.option(LevelOption.LEVEL_BONUS, 2).maze("#@e", "###").start();

        game.waitTicks(5).press(RIGHT);

        assertEquals(GameStatus.PLAYER_WON, game.status());
        assertEquals(0, world.getScore());
    }

    @Test
    void aDeathCostsOneLifeAndRebuildsTheLevel() {
        game.maze("#@s", "###").start().press(SPACE, RIGHT);

        assertEquals(GameStatus.PLAYER_DIED, game.status());
        assertEquals(2, world.getLives());
        assertEquals(1, game.timesPlayed(SoundId.PLAYER_DIE));
        assertEquals(1, game.count(SpriteId.PLAYER));
        assertEquals(0, game.count(SpriteId.SPRAYER));
    }

    @Test
    void aZumiThatStepsOntoThePlayerKillsOnTheNextTick() {
        game.option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 1).dice(Dice.DIRECTION, Direction.LEFT);

        game.maze("#@s", "###").start().waitTicks(1);
        assertEquals(GameStatus.CONTINUE_GAME, game.status());

        game.press(UP);
        assertEquals(GameStatus.PLAYER_DIED, game.status());
    }

    @Test
    void bothKindsOfBrickBlockThePlayer() {
        game.maze("#@*", "###").start().press(LEFT, RIGHT);

        assertTrue(game.shows(SpriteId.PLAYER, 1, 1));
    }

    @Test
    void walkThroughOpensDestroyableBricksButNotForSprayers() {
        game.maze("#@*#", "####").start();
        world.getPlayer().grantWalkThrough(10);

        game.press(RIGHT, RIGHT, SPACE);

        assertTrue(game.shows(SpriteId.PLAYER, 2, 1));
        assertEquals(0, game.count(SpriteId.SPRAYER));
    }

    @Test
    void allowsOneSprayerToASquareAndNoMoreThanTheLimit() {
        game.maze("#@", "##").start().press(SPACE, SPACE);
        for (int more = 0; more < SPRAYER_LIMIT; more++) {
            game.press(RIGHT, SPACE);
        }

        assertEquals(SPRAYER_LIMIT, game.count(SpriteId.SPRAYER));
        assertTrue(game.shows(SpriteId.SPRAYER, 2, 1));
    }

    @Test
    void sprayDestroysTheFirstBrickInItsWayAndThenClears() {
        game.maze("#@**", "####").start().press(SPACE, UP, RIGHT).waitTicks(FUSE - 3);
        assertEquals(4, game.count(SpriteId.SPRAY));
        assertFalse(game.shows(SpriteId.DESTROYABLE_BRICK, 2, 1));
        assertTrue(game.shows(SpriteId.DESTROYABLE_BRICK, 3, 1));

        game.waitTicks(SPRAY_LIFETIME - 1);
        assertEquals(0, game.count(SpriteId.SPRAY));
    }

    @Test
    void aZumiUnderTwoSpraysPaysOnce() {
        // The first sprayer sets off the second a tick after its own fuse ends, just as the Zumi steps within reach.
        game.option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, FUSE + 1).dice(Dice.DIRECTION, Direction.LEFT);
        game.maze("#@  s", "#####").start();

        game.press(SPACE, RIGHT, SPACE, UP, RIGHT).waitTicks(FUSE - 4);

        assertEquals(2, game.timesPlayed(SoundId.SPRAY));
        assertEquals(100 /* $(simplePoints) */, world.getScore());
    }

    @Test
    void theExitsAppearOnceWhenTheLastZumiDies() {
        game.maze("#@see", "#####").start().press(SPACE, UP, RIGHT).waitTicks(FUSE - 4);
        assertEquals(0, game.count(SpriteId.EXIT));

        game.waitTicks(5);
        assertEquals(2, game.count(SpriteId.EXIT));
        assertEquals(1, game.timesPlayed(SoundId.REVEAL_EXIT));
    }

    @Test
    void aKilledZumisGoodieOutlastsTheSpray() {
        game.option(LevelOption.PROB_OF_GOODIE_OVERALL, 100).dice(Dice.GOODIE_KIND, 0);

        game.maze("#@s", "###").start().press(SPACE, UP, RIGHT);
        game.waitTicks(FUSE + SPRAY_LIFETIME - 3).press(DOWN);

        assertEquals(4, world.getLives());
    }

    @Test
    void bricksAndSprayersAreTheObstaclesOfAZumi() {
        game.maze("#@*se", "#####").start().press(SPACE);

        boolean[][] obstacles = world.mapZumiObstacles();

        for (int x = 0; x <= 5; x++) {
            assertEquals(x <= 2, world.blocksZumiAt(x, 1), "asking about x = " + x);
            assertEquals(x <= 2, obstacles[x][1], "the map at x = " + x);
        }
    }
}
