package playmark.grader.sandbox.worker;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.LoggedReplayRequest;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.studenttests.StudentTestRunner;

/** Does what a worker is asked, under its watchdog. */
final class WorkerRequestHandler {
    private final WorkerPipe wire;
    private final StuckJobWatchdog watchdog;
    private @Nullable SubmissionBuilder builder;
    private @Nullable LiveGame live;
    private boolean used;

    WorkerRequestHandler(WorkerPipe wire, StuckJobWatchdog watchdog) {
        this.wire = wire;
        this.watchdog = watchdog;
    }

    void answer(WorkerRequest request) throws IOException {
        try {
            if (live != null && !(request instanceof WorkerRequest.Tick)) {
                live.close();
                live = null;
            }
            if (request instanceof WorkerRequest.Compile compile) {
                var job = new StuckJobWatchdog.Job(TimeLimits.COMPILE, Set.of(), () -> StuckJobWatchdog.Place.UNKNOWN);
                send(watched(job, () -> builder().build(compile.main(), compile.tests())), isWorn());
            } else if (request instanceof WorkerRequest.Replay replay) {
                replay(replay);
            } else if (request instanceof WorkerRequest.Listen listen) {
                listen(listen);
            } else if (request instanceof WorkerRequest.Test test) {
                test(test);
            } else if (request instanceof WorkerRequest.Start start) {
                live = new LiveGame(start);
                step(live, live::start);
            } else if (request instanceof WorkerRequest.Tick tick) {
                LiveGame game = Objects.requireNonNull(live, "the worker that held the game has ended");
                step(game, () -> game.tick(tick.input()));
            }
        } catch (OutOfMemoryError | StackOverflowError e) {
            wire.send(new WorkerNotice.Lost(WorkerNotice.Cause.MEMORY));
        } catch (WorkerPipe.TooLargeException e) {
            wire.send(new WorkerNotice.Lost(WorkerNotice.Cause.TOO_LARGE));
        } catch (RuntimeException | LinkageError | AssertionError ours) {
            var text = new StringWriter();
            ours.printStackTrace(new PrintWriter(text));
            wire.send(new WorkerNotice.Broken(text.toString()));
        }
    }

    private void replay(WorkerRequest.Replay request) throws IOException {
        RunnableSolution program = request.program();
        Set<String> classes = program.rewritten().byName().keySet();
        var replayer = new ScriptReplayer(program.rewritten(), program.worldClass(), request.limits());
        int left = request.scripts().size();
        boolean overflowed = false;
        for (ReplayScript script : request.scripts()) {
            var inputs = new WatchedInputs(script.inputs());
            var job = new StuckJobWatchdog.Job(request.patience(), classes, inputs::place);
            ReplayTrace trace = watched(job, () -> replayer.replay(new ReplayScript(script.setup(), inputs)));
            boolean ranOut = RunawayCodeDetector.isOutOfMemory(trace) && WorkerRecyclePolicy.hasHeapRunOut();
            overflowed |=
                    trace.fault() != null && mayHaveBrokenAClass(trace.fault().reason());
            left--;
            send(TraceCodec.pack(trace), ranOut || (left == 0 && (overflowed || isWorn())));
            if (ranOut) {
                return;
            }
        }
    }

    /** A fault may have left this JVM unfit for the next game, and a player can afford a new one. */
    private void step(LiveGame game, Supplier<LiveTickOutcome> work) throws IOException {
        LiveTickOutcome turn = watched(game.job(), work);
        send(turn.pack(), turn.fault() != null);
    }

    private void listen(WorkerRequest.Listen request) throws IOException {
        RunnableSolution program = request.program();
        var replayer = new ScriptReplayer(program.rewritten(), program.worldClass(), request.limits());
        int left = request.probes().size();
        for (LoggedReplayRequest probe : request.probes()) {
            var inputs = new WatchedInputs(probe.script().inputs());
            var job = new StuckJobWatchdog.Job(
                    request.patience(), program.rewritten().byName().keySet(), inputs::place);
            var watchedProbe =
                    new LoggedReplayRequest(new ReplayScript(probe.script().setup(), inputs), probe.sprite());
            left--;
            send(watched(job, () -> replayer.probe(watchedProbe)), left == 0 && isWorn());
        }
    }

    private void test(WorkerRequest.Test request) throws IOException {
        Set<String> classes = new HashSet<>(request.main().byName().keySet());
        classes.addAll(request.tests().byName().keySet());
        var place = new AtomicReference<>(StuckJobWatchdog.Place.UNKNOWN);
        StudentTestResults run = watched(
                new StuckJobWatchdog.Job(request.patience(), classes, place::get),
                () -> StudentTestRunner.run(
                        request.main(),
                        request.tests(),
                        request.limits(),
                        request.stuck(),
                        step -> place.set(new StuckJobWatchdog.Place(ReplayFault.UNKNOWN_TICK, step))));
        send(
                run,
                run.tests().stream().anyMatch(test -> mayHaveBrokenAClass(test.message()))
                        || WorkerRecyclePolicy.isWorn());
    }

    /** A library's class that was first used on a full stack stays unusable, for the next submission too. */
    private static boolean mayHaveBrokenAClass(String failure) {
        return failure.contains("StackOverflowError") || failure.contains("NoClassDefFoundError");
    }

    /** Looking costs class loading, which a run that asks only once need not wait for. */
    private boolean isWorn() {
        boolean look = used
                || Runtime.getRuntime().totalMemory() > Runtime.getRuntime().maxMemory() / 2;
        used = true;
        return look && WorkerRecyclePolicy.isWorn();
    }

    private <T> T watched(StuckJobWatchdog.Job job, Supplier<T> work) {
        watchdog.begin(job);
        try {
            return work.get();
        } finally {
            watchdog.end();
            // Student code may have interrupted this thread.
            var unused = Thread.interrupted();
        }
    }

    private void send(Serializable answer, boolean worn) throws IOException {
        if (worn) {
            wire.send(new WorkerNotice.Worn());
        }
        wire.send(answer);
    }

    private SubmissionBuilder builder() {
        if (builder == null) {
            builder = new SubmissionBuilder();
        }
        return builder;
    }
}
