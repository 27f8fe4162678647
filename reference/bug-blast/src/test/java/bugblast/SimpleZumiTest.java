package bugblast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

class SimpleZumiTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, 1, 1);

    @BeforeEach
    void headRightAndThenUp() {
        when(world.getPlayer()).thenReturn(player);
        when(world.roll(eq(Dice.DIRECTION), any())).thenReturn(Direction.RIGHT, Direction.UP);
    }

    private Zumi zumiMovingEvery(int ticks) {
        when(world.getOption(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE)).thenReturn(ticks);
        return new SimpleZumi(world, 5, 5);
    }

    private void rollForGoodie(int dropRoll, int kindRoll) {
        when(world.getOption(LevelOption.PROB_OF_GOODIE_OVERALL)).thenReturn(50);
        when(world.getOption(LevelOption.PROB_OF_EXTRA_LIFE_GOODIE)).thenReturn(20);
        when(world.getOption(LevelOption.PROB_OF_WALK_THRU_GOODIE)).thenReturn(30);
        when(world.roll(eq(Dice.GOODIE_DROP), any())).thenReturn(dropRoll);
        when(world.roll(eq(Dice.GOODIE_KIND), any())).thenReturn(kindRoll);
    }

    @ParameterizedTest
    @CsvSource({"3, 2, 0", "3, 3, 1", "3, 5, 1", "3, 6, 2", "0, 2, 2"})
    void stepsOnEveryNthTurn(int ticksPerMove, int turns, int steps) {
        Zumi zumi = zumiMovingEvery(ticksPerMove);

        for (int turn = 0; turn < turns; turn++) {
            zumi.doSomething();
        }

        assertEquals(5 + steps, zumi.getX());
    }

    @Test
    void spendsABlockedMoveOnTurning() {
        when(world.blocksZumiAt(6, 5)).thenReturn(true);
        Zumi zumi = zumiMovingEvery(1);

        zumi.doSomething();
        assertTrue(zumi.isAt(5, 5));

        zumi.doSomething();
        assertTrue(zumi.isAt(5, 6));
    }

    @Test
    void killsAPlayerOnItsSquareInsteadOfMoving() {
        Zumi zumi = zumiMovingEvery(1);
        player.moveTo(5, 5);

        zumi.doSomething();

        assertFalse(player.isAlive());
        assertTrue(zumi.isAt(5, 5));
    }

    @Test
    void diesOfSprayAndPaysItsPoints() {
        rollForGoodie(99, 0);
        Zumi zumi = zumiMovingEvery(1);

        zumi.onSprayed();

        assertFalse(zumi.isAlive());
        verify(world).playSound(SoundId.ENEMY_DIE);
        verify(world).increaseScore(100 /* $(simplePoints) */);
    }

    @Test
    void leavesNothingWhenTheRollEqualsTheChance() {
        rollForGoodie(50, 0);

        zumiMovingEvery(1).onSprayed();

        verify(world, never()).addActor(any());
    }

    @ParameterizedTest
    @CsvSource({"19, EXTRA_LIFE", "20, WALK_THROUGH", "49, WALK_THROUGH", "50, MORE_SPRAYERS"})
    void leavesTheGoodieThatTheSecondRollPicks(int kindRoll, SpriteId kind) {
        rollForGoodie(49, kindRoll);

        zumiMovingEvery(1).onSprayed();

        verify(world).addActor(argThat(goodie -> goodie.getSprite().equals(kind) && goodie.isAt(5, 5)));
    }
}
