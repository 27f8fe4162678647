package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.arcade.Outcome;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.Options;

class RefereeTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player one = mock(Player.class);
    private final Player two = mock(Player.class);

    private Referee referee(boolean overtime, OptionalInt seconds) {
        return new Referee(world, new Options(overtime, seconds, OptionalInt.of(30)), one, two);
    }

    private static void runDown(Referee referee, int ticks) {
        for (int i = 0; i < ticks; i++) {
            referee.countDown();
        }
    }

    @Test
    void theClockShowsTheSecondsLeft() {
        Referee referee = referee(true, OptionalInt.of(3));

        runDown(referee, 60);
        referee.display();

        verify(world).show(GaugeId.TIME, 2);
        verify(world).show(GaugeId.OVERTIME, 0);
    }

    @Test
    void withNoTimerTheMatchGoesOn() {
        Referee referee = referee(false, OptionalInt.empty());

        assertEquals(Optional.empty(), referee.judge());
        referee.display();
        verify(world).show(GaugeId.TIME, GaugeId.UNLIMITED);
    }

    @ParameterizedTest
    @CsvSource({"100, 85, PLAYER_1_WON", "85, 100, PLAYER_2_WON", "85, 85, DRAW"})
    void healthDecidesWhenTheTimeIsUp(int healthOfOne, int healthOfTwo, Outcome outcome) {
        Referee referee = referee(false, OptionalInt.of(1));
        when(one.getHealth()).thenReturn(healthOfOne);
        when(two.getHealth()).thenReturn(healthOfTwo);

        runDown(referee, 60);

        assertEquals(Optional.of(outcome), referee.judge());
    }

    @Test
    void aTieBeginsAnOvertimeThatHasNoClock() {
        Referee referee = referee(true, OptionalInt.of(1));
        runDown(referee, 60);
        assertFalse(referee.isOvertime());

        assertEquals(Optional.empty(), referee.judge());
        referee.display();

        assertTrue(referee.isOvertime());
        verify(world).announceOvertime();
        verify(world).show(GaugeId.TIME, GaugeId.UNLIMITED);
        verify(world).show(GaugeId.OVERTIME, 1);
    }

    @Test
    void itTakesTwoEmptyGunsToDraw() {
        Referee referee = referee(false, OptionalInt.empty());

        when(one.isOutOfBullets()).thenReturn(true);
        assertEquals(Optional.empty(), referee.judge());
        when(two.isOutOfBullets()).thenReturn(true);
        assertEquals(Optional.of(Outcome.DRAW), referee.judge());
    }
}
