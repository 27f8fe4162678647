package mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import playmark.mygame.Dice;
import playmark.mygame.Direction;
import playmark.mygame.SoundId;
import playmark.mygame.SpriteId;
import playmark.mygame.TestGame;
import playmark.skeleton.GameStatus;
import playmark.skeleton.Key;

class RulesTest {
    // 'new --vary' rewrites a number that has its formula beside it.
    private static final int POINTS = 10 /* $(coinPoints) */;
    private static final int PACE = 5 /* $(pace) */;

    private final StudentWorld world = new StudentWorld();
    private final TestGame game = new TestGame(world).dice(Dice.DIRECTION, Direction.LEFT, Direction.RIGHT);

    private TestGame corridor(String row) {
        return game.maze("#".repeat(row.length()), row, "#".repeat(row.length()));
    }

    @Test
    void aMissingFirstLevelIsReported() {
        assertEquals(GameStatus.NO_FIRST_LEVEL, game.start().status());
    }

    @Test
    void aBadLevelIsReported() {
        assertEquals(
                GameStatus.LEVEL_ERROR, game.file("level0.txt", "?").start().status());
    }

    @Test
    void thePlayerWalksUntilAWall() {
        game.maze("####", "# c#", "#@##", "####").start().press(Key.UP, Key.UP);
        assertTrue(game.shows(SpriteId.PLAYER, 1, 2));
    }

    @Test
    void aCoinPaysOnce() {
        corridor("#@cc#").start().press(Key.RIGHT).waitTicks(1);
        assertEquals(POINTS, world.getScore());
        assertEquals(1, game.timesPlayed(SoundId.GOT_COIN));
    }

    @Test
    void theLastCoinLeadsToAFreshLevel() {
        corridor("#@c#");
        corridor("#c  @#").start().press(Key.RIGHT);
        assertEquals(GameStatus.FINISHED_LEVEL, game.status());
        assertEquals(1, game.timesPlayed(SoundId.FINISHED_LEVEL));
        assertFalse(game.shows(SpriteId.PLAYER, 2, 1));
        assertFalse(game.shows(SpriteId.WALL, 3, 1));
        assertTrue(game.press(Key.LEFT).shows(SpriteId.PLAYER, 3, 1));
    }

    @Test
    void aGuardTurnsAtAWall() {
        corridor("#gc@#").start().waitTicks(2 * PACE - 1);
        assertTrue(game.shows(SpriteId.GUARD, 1, 1));
        assertTrue(game.waitTicks(1).shows(SpriteId.GUARD, 2, 1));
    }

    @Test
    void walkingIntoAGuardCostsALife() {
        corridor("#@gc#").start().press(Key.RIGHT);
        assertEquals(2, world.getLives());
        assertEquals(1, game.timesPlayed(SoundId.CAUGHT));
    }

    @Test
    void aGuardCatchesAsItSteps() {
        corridor("#@gc#").start().waitTicks(PACE);
        assertEquals(GameStatus.PLAYER_DIED, game.status());
    }
}
