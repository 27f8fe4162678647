package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimeoutPolicyTest {
    private static TimeoutPolicy.Look look(long millis, int tick, boolean runnable, boolean atStuckLine) {
        return new TimeoutPolicy.Look(millis, new StuckJobWatchdog.Place(tick, ""), runnable, atStuckLine);
    }

    private static Optional<WorkerNotice.Cause> after(int looks, IntFunction<TimeoutPolicy.Look> nth) {
        var timeout = new TimeoutPolicy(TimeLimits.REPLAY, nth.apply(0));
        return IntStream.rangeClosed(1, looks)
                .mapToObj(nth)
                .flatMap(look -> timeout.check(look).stream())
                .findFirst();
    }

    @Test
    void waitingForABusyProcessorCostsNothing() {
        assertThat(after(100_000, n -> look(n / 100, 1, true, false))).isEmpty();
    }

    @Test
    void aTickHasTwoSecondsOfProcessorTime() {
        assertThat(after(2000, n -> look(n, 1, true, false))).isEmpty();
        assertThat(after(2001, n -> look(n, 1, true, false))).contains(WorkerNotice.Cause.BUSY);
    }

    @Test
    void aScenarioThatGetsOnHasTen() {
        assertThat(after(10_000, n -> look(n, n / 100, true, true))).isEmpty();
        assertThat(after(10_001, n -> look(n, n / 100, true, true))).contains(WorkerNotice.Cause.SLOW);
    }

    @Test
    void aLineThatHasHungBeforeHasAQuarterOfASecond() {
        assertThat(after(250, n -> look(n, 1, true, true))).isEmpty();
        assertThat(after(251, n -> look(n, 1, true, true))).contains(WorkerNotice.Cause.BUSY);
    }

    @Test
    void aJobThatWantsNoProcessorIsBlocked() {
        assertThat(after(26, n -> look(0, 1, false, false))).contains(WorkerNotice.Cause.BLOCKED);
    }
}
