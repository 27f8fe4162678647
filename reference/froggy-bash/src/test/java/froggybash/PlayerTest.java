package froggybash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.arcade.Button;

class PlayerTest {
    private static final double TOLERANCE = 1e-9;
    private static final double STEP = 1.55 /* $(step) */;
    private static final int GRACE_TICKS = 60 /* $(grace) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world);

    @ParameterizedTest
    @CsvSource({"A, -100", "LEFT, -100", "D, 190", "RIGHT, 190"})
    void aHeldKeyWalksToTheLastStepThatFits(Button button, double room) {
        putDown(button);

        takeTurns(200);

        assertEquals(105 + ((int) (room / STEP)) * STEP, player.getX(), TOLERANCE);
    }

    @Test
    void theLaterKeyWinsUntilItIsReleased() {
        putDown(Button.A, Button.D, Button.M);
        takeTurns(2);
        assertEquals(105 + 2 * STEP, player.getX(), TOLERANCE);
        assertFalse(player.isMirrored());

        when(world.isHeld(Button.D)).thenReturn(false);
        takeTurns(1);

        assertEquals(105 + STEP, player.getX(), TOLERANCE);
        assertTrue(player.isMirrored());
    }

    @ParameterizedTest
    @EnumSource(names = {"L", "UP"})
    void eitherKeyShootsFromThePlayersCentre(Button button) {
        when(world.wasPressed(button)).thenReturn(true);

        takeTurns(1);

        verify(world).shootFrom(105);
    }

    @Test
    void aTouchKillsOnlyAfterTheGrace() {
        takeTurns(GRACE_TICKS);
        player.takeHit();
        assertTrue(player.isAlive());

        takeTurns(1);
        player.takeHit();

        assertFalse(player.isAlive());
    }

    /** Has the keys pressed on the next turn, and held from then on. */
    private void putDown(Button... buttons) {
        when(world.getPresses()).thenReturn(List.of(buttons)).thenReturn(List.of());
        for (Button button : buttons) {
            when(world.isHeld(button)).thenReturn(true);
        }
    }

    private void takeTurns(int turns) {
        for (int turn = 0; turn < turns; turn++) {
            player.doSomething();
        }
    }
}
