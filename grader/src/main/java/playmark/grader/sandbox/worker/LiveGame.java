package playmark.grader.sandbox.worker;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.grader.sandbox.rewrite.runtime.CapturedConsole;
import playmark.stage.Input;

/** The game that a worker keeps between ticks, while someone plays it. */
final class LiveGame implements AutoCloseable {
    private static final int MOST_LINES_A_TURN = 50;

    private final WorkerRequest.Start request;
    private ScriptReplayer.@Nullable Run run;
    private final AtomicInteger tick = new AtomicInteger();

    LiveGame(WorkerRequest.Start request) {
        this.request = request;
    }

    /** Each turn is a job of its own, so the time between two counts for nothing. */
    StuckJobWatchdog.Job job() {
        return new StuckJobWatchdog.Job(
                request.patience(),
                request.program().rewritten().byName().keySet(),
                () -> new StuckJobWatchdog.Place(tick.get(), ""));
    }

    LiveTickOutcome start() {
        CapturedConsole.capture(MOST_LINES_A_TURN);
        RunnableSolution program = request.program();
        run = new ScriptReplayer(program.rewritten(), program.worldClass(), request.limits()).start(request.setup());
        return turn(run);
    }

    LiveTickOutcome tick(Input input) {
        ScriptReplayer.Run started = Objects.requireNonNull(run);
        tick.incrementAndGet();
        started.tick(input);
        return turn(started);
    }

    private static LiveTickOutcome turn(ScriptReplayer.Run played) {
        ReplayTrace trace = played.takeTrace();
        return new LiveTickOutcome(trace.frames(), played.isOver(), trace.fault(), CapturedConsole.takeLines());
    }

    @Override
    public void close() {
        CapturedConsole.discard();
        if (run != null) {
            run.close();
        }
    }
}
