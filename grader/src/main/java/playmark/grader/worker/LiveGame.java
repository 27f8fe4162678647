package playmark.grader.worker;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import playmark.grader.guard.runtime.Printing;
import playmark.grader.replay.Replayer;
import playmark.grader.trace.Trace;
import playmark.stage.Input;

/** The game that a worker keeps between ticks, while someone plays it. */
final class LiveGame implements AutoCloseable {
    private static final int MOST_LINES_A_TURN = 50;

    private final Request.Start request;
    private Replayer.@Nullable Run run;
    private final AtomicInteger tick = new AtomicInteger();

    LiveGame(Request.Start request) {
        this.request = request;
    }

    /** Each turn is a job of its own, so the time between two counts for nothing. */
    Watchdog.Job job() {
        return new Watchdog.Job(
                request.patience(),
                request.program().rewritten().byName().keySet(),
                () -> new Watchdog.Place(tick.get(), ""));
    }

    Turn start() {
        Printing.capture(MOST_LINES_A_TURN);
        Program program = request.program();
        run = new Replayer(program.rewritten(), program.worldClass(), request.limits()).start(request.setup());
        return turn(run);
    }

    Turn tick(Input input) {
        Replayer.Run started = Objects.requireNonNull(run);
        tick.incrementAndGet();
        started.tick(input);
        return turn(started);
    }

    private static Turn turn(Replayer.Run played) {
        Trace trace = played.takeTrace();
        return new Turn(trace.frames(), played.isOver(), trace.fault(), Printing.takeLines());
    }

    @Override
    public void close() {
        Printing.discard();
        if (run != null) {
            run.close();
        }
    }
}
