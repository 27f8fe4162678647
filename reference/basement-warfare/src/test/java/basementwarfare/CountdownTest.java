package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountdownTest {
    private final Countdown countdown = new Countdown();

    @Test
    void itRunsDownTo0AndStaysThere() {
        countdown.set(1);
        assertTrue(countdown.isRunning());

        countdown.tick();
        assertFalse(countdown.isRunning());
        countdown.tick();
        assertFalse(countdown.isRunning());
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "60, 1", "61, 2"})
    void partOfASecondCountsAsAWholeOne(int ticks, int seconds) {
        countdown.set(ticks);

        assertEquals(seconds, countdown.secondsLeft());
    }
}
