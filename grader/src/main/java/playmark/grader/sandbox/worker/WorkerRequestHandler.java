package playmark.grader.sandbox.worker;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.LoggedReplayRequest;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayFault.Kind;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.FaultPlanter;
import playmark.grader.sandbox.profile.PlayProfiler;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.grader.sandbox.rewrite.runtime.CapturedConsole;
import playmark.grader.sandbox.rewrite.runtime.HeapGrowthLimit;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.studenttests.StudentTestRunner;

/** Does what a worker is asked, under its watchdog. */
final class WorkerRequestHandler {
    private static final int MOST_LINES_A_TURN = 50;

    private final WorkerPipe pipe;
    private final StuckJobWatchdog watchdog;
    private @Nullable SubmissionBuilder builder;
    private @Nullable LiveGame live;
    private @Nullable EditReplayer edits;
    private boolean used;

    /** The game that is kept between ticks, while someone plays it. */
    private record LiveGame(ScriptReplayer replayer, ScriptReplayer.Run run, TimeLimits timeLimits) {}

    WorkerRequestHandler(WorkerPipe pipe, StuckJobWatchdog watchdog) {
        this.pipe = pipe;
        this.watchdog = watchdog;
    }

    void answer(WorkerRequest request) throws IOException {
        try {
            if (live != null && !(request instanceof WorkerRequest.Tick)) {
                CapturedConsole.discard();
                live.run().close();
                live = null;
            }
            if (!(request instanceof WorkerRequest.TryEdits)) {
                edits = null;
            }
            if (request instanceof WorkerRequest.Compile compile) {
                send(compiling(() -> builder().build(compile.main(), compile.tests())), isWorn());
            } else if (request instanceof WorkerRequest.CompileWithEdits compile) {
                send(
                        compiling(() ->
                                builder().buildWithEdits(compile.sources(), compile.worldClass(), compile.wish())),
                        isWorn());
            } else if (request instanceof WorkerRequest.TryEdits trials) {
                tryEdits(trials);
            } else if (request instanceof WorkerRequest.Replay replay) {
                replay(replay);
            } else if (request instanceof WorkerRequest.ReplayWithProbes probed) {
                replayWithProbes(probed);
            } else if (request instanceof WorkerRequest.ReplayWithLog logged) {
                replayWithLog(logged);
            } else if (request instanceof WorkerRequest.Profile asked) {
                RunnableSolution program = asked.program();
                PlayProfile profile = inSteps(
                        asked.timeLimits(),
                        program.rewritten().byName().keySet(),
                        onStep -> PlayProfiler.profile(
                                program.rewritten(),
                                program.worldClass(),
                                asked.limits(),
                                asked.scripts(),
                                new JobSteps(asked.stuck(), onStep)));
                send(profile, isWorn());
            } else if (request instanceof WorkerRequest.Plant plant) {
                FaultPlan plan = inSteps(
                        plant.timeLimits(),
                        plant.order().main().byName().keySet(),
                        onStep -> FaultPlanter.plant(plant.order(), new JobSteps(plant.stuck(), onStep)));
                send(plan, isWorn());
            } else if (request instanceof WorkerRequest.Test test) {
                test(test);
            } else if (request instanceof WorkerRequest.Start start) {
                start(start);
            } else if (request instanceof WorkerRequest.Tick tick) {
                LiveGame game = Objects.requireNonNull(live, "the worker that held the game has ended");
                sendTurn(watched(game.replayer(), game.timeLimits(), () -> {
                    game.run().tick(tick.input());
                    return game.run();
                }));
            }
        } catch (OutOfMemoryError | StackOverflowError e) {
            pipe.send(new WorkerNotice.Lost(WorkerNotice.Cause.MEMORY));
        } catch (WorkerPipe.TooLargeException e) {
            pipe.send(new WorkerNotice.Lost(WorkerNotice.Cause.TOO_LARGE));
        } catch (RuntimeException | LinkageError | AssertionError ours) {
            var text = new StringWriter();
            ours.printStackTrace(new PrintWriter(text));
            pipe.send(new WorkerNotice.Broken(text.toString()));
        }
    }

    private void replay(WorkerRequest.Replay request) throws IOException {
        ScriptReplayer replayer = request.program().replayer(request.limits());
        int left = request.scripts().size();
        var loops = new RunawayLoops(request.runaways());
        boolean overflowed = false;
        for (ReplayScript script : request.scripts()) {
            ReplayTrace trace =
                    watched(replayer, request.timeLimits(), () -> loops.replay(replayer, script, request.limits()));
            boolean ranOut = hasRunOut(trace);
            overflowed |= hasOverflowed(trace);
            left--;
            send(TraceCodec.pack(trace), ranOut || (left == 0 && (overflowed || isWorn())));
            if (ranOut) {
                return;
            }
        }
    }

    /** The probes take stack, memory and time, so no replay that ran short of anything may be blamed on the solution. */
    private void replayWithProbes(WorkerRequest.ReplayWithProbes request) throws IOException {
        RunnableSolution program = request.program();
        try (var profiler =
                new PlayProfiler(program.rewritten(), program.worldClass(), request.limits(), request.profiled())) {
            List<Supplier<ReplayTrace>> replays = new ArrayList<>();
            PlayProfiler.orderOf(request.profiled()).forEach(index -> replays.add(() -> profiler.record(index)));
            request.others().forEach(script -> replays.add(() -> profiler.playUnrecorded(script)));
            boolean trusted = true;
            for (Supplier<ReplayTrace> replay : replays) {
                byte[] packed = {};
                if (trusted) {
                    ReplayTrace trace = watched(profiler.replayer(), request.timeLimits(), replay);
                    if (hasRunOut(trace) || hasOverflowed(trace)) {
                        send(packed, true);
                        return;
                    }
                    trusted = trace.endedByItself();
                    packed = trusted ? TraceCodec.pack(trace) : packed;
                }
                send(packed, false);
            }
            // Otherwise the same solution is about to be replayed.
            send(profiler.result(), trusted && isWorn());
        }
    }

    private static boolean hasRunOut(ReplayTrace trace) {
        return trace.fault() != null
                && trace.fault().kind() == Kind.OUT_OF_MEMORY
                && !HeapGrowthLimit.hasJustStopped()
                && WorkerRecyclePolicy.hasHeapRunOut();
    }

    private static boolean hasOverflowed(ReplayTrace trace) {
        return trace.fault() != null && trace.fault().kind() == Kind.OVERFLOW_OR_MISSING_CLASS;
    }

    private <T> T compiling(Supplier<T> work) {
        return watched(
                new StuckJobWatchdog.Job(TimeLimits.COMPILE, Set.of(), () -> StuckJobWatchdog.Place.UNKNOWN), work);
    }

    /** An edit may overflow the stack, after which this JVM is unfit to grade anyone. */
    private void tryEdits(WorkerRequest.TryEdits request) throws IOException {
        EditReplayer replayer = edits != null && edits.isFor(request.solution(), request.limits())
                ? edits
                : new EditReplayer(request.solution(), request.limits());
        edits = replayer;
        Set<String> classes = request.solution().program().rewritten().byName().keySet();
        int left = request.trials().size();
        for (EditedSolution.Trial trial : request.trials()) {
            left--;
            byte[] trace = inSteps(request.timeLimits(), classes, onStep -> replayer.play(trial));
            send(trace, left == 0 && (replayer.mayHaveBrokenAClass() || isWorn()));
        }
    }

    private void start(WorkerRequest.Start request) throws IOException {
        CapturedConsole.capture(MOST_LINES_A_TURN);
        ScriptReplayer replayer = request.program().replayer(request.limits());
        ScriptReplayer.Run run = watched(replayer, request.timeLimits(), () -> replayer.start(request.setup()));
        live = new LiveGame(replayer, run, request.timeLimits());
        sendTurn(run);
    }

    /** A fault may have left this JVM unfit for the next game, and a player can afford a new one. */
    private void sendTurn(ScriptReplayer.Run run) throws IOException {
        ReplayTrace trace = run.takeTrace();
        var turn = new LiveTickOutcome.Packed(TraceCodec.pack(trace), run.isOver(), CapturedConsole.takeLines());
        send(turn, trace.fault() != null);
    }

    private void replayWithLog(WorkerRequest.ReplayWithLog request) throws IOException {
        ScriptReplayer replayer = request.program().replayer(request.limits());
        int left = request.requests().size();
        for (LoggedReplayRequest each : request.requests()) {
            left--;
            send(watched(replayer, request.timeLimits(), () -> replayer.replayWithLog(each)), left == 0 && isWorn());
        }
    }

    private void test(WorkerRequest.Test request) throws IOException {
        Set<String> classes = new HashSet<>(request.main().byName().keySet());
        classes.addAll(request.tests().byName().keySet());
        StudentTestResults run = inSteps(
                request.timeLimits(),
                classes,
                onStep -> StudentTestRunner.run(
                        request.main(), request.tests(), request.faults(), request.limits(), request.stuck(), onStep));
        send(run, run.mayHaveBrokenAClass() || WorkerRecyclePolicy.isWorn());
    }

    /** Does work that names each of its steps.  */
    private <T> T inSteps(TimeLimits timeLimits, Set<String> classes, Function<Consumer<String>, T> work) {
        var place = new AtomicReference<>(StuckJobWatchdog.Place.UNKNOWN);
        return watched(
                new StuckJobWatchdog.Job(timeLimits, classes, place::get),
                () -> work.apply(step -> place.set(new StuckJobWatchdog.Place(ReplayFault.UNKNOWN_TICK, step))));
    }

    /** Looking costs class loading, which a run that asks only once need not wait for. */
    private boolean isWorn() {
        boolean look = used
                || Runtime.getRuntime().totalMemory() > Runtime.getRuntime().maxMemory() / 2;
        used = true;
        return look && WorkerRecyclePolicy.isWorn();
    }

    /** Each turn of a live game is a job of its own, so the time between two counts for nothing. */
    private <T> T watched(ScriptReplayer replayer, TimeLimits timeLimits, Supplier<T> work) {
        Supplier<StuckJobWatchdog.Place> place = () -> new StuckJobWatchdog.Place(replayer.currentTick(), "");
        return watched(new StuckJobWatchdog.Job(timeLimits, replayer.studentClasses(), place), work);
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
            pipe.send(new WorkerNotice.Worn());
        }
        pipe.send(answer);
    }

    private SubmissionBuilder builder() {
        if (builder == null) {
            builder = new SubmissionBuilder();
        }
        return builder;
    }
}
