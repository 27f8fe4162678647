package playmark.grader.sandbox.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplayRequest;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.compile.EditWish;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.FaultPlanter;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * One worker of each role, for one thread of the parent at a time. What a submission does to a worker becomes part of
 * the answer; any other failure is a {@link WorkerFailureException}.
 */
public final class WorkerSet implements WorkerPool.Member {
    /** The test runner gives up sooner. This is for tests whose names differ from one try to the next. */
    private static final int MOST_RETRIES = 10;

    private final ReplaceableWorker compiler = new ReplaceableWorker(WorkerRole.COMPILE);
    private final ReplaceableWorker replayer = new ReplaceableWorker(WorkerRole.REPLAY);
    private final ReplaceableWorker tester = new ReplaceableWorker(WorkerRole.TEST);
    private final TimeLimits forReplay;
    private final TimeLimits forTests;
    private boolean frugal;

    public WorkerSet() {
        this(TimeLimits.REPLAY, TimeLimits.TESTS);
    }

    WorkerSet(TimeLimits forReplay, TimeLimits forTests) {
        this.forReplay = forReplay;
        this.forTests = forTests;
    }

    /** Starts the workers that a replay needs, so that they boot while the caller reads its files. */
    public WorkerSet started() {
        compiler.start();
        replayer.start();
        return this;
    }

    /** Starts the tests' worker too, which takes longest to boot. */
    public void expectTests() {
        tester.start();
    }

    /** Ends the compiler's worker after each build, so that it never holds memory beside the other two. */
    public WorkerSet frugal() {
        frugal = true;
        return this;
    }

    public BuildOutcome build(Map<String, String> main, Map<String, String> tests) {
        List<BuildOutcome> answer = new ArrayList<>();
        BuildOutcome build = compiler.ask(new WorkerRequest.Compile(main, tests), 1, BuildOutcome.class, answer::add)
                .map(WorkerSet::compilerGaveUp)
                .orElseGet(() -> answer.get(0));
        if (frugal) {
            compiler.close();
        }
        return build;
    }

    private static BuildOutcome compilerGaveUp(WorkerNotice.Lost lost) {
        if (lost.cause() == WorkerNotice.Cause.DIED || lost.cause() == WorkerNotice.Cause.BLOCKED) {
            // None of the student's code runs there.
            throw new WorkerFailureException("the compiler's worker stopped");
        }
        boolean slow = lost.cause() == WorkerNotice.Cause.BUSY || lost.cause() == WorkerNotice.Cause.SLOW;
        return new BuildOutcome.Failed("The compiler gave up on your code: it needs too much "
                + (slow ? "time" : "memory") + ". Look for very large or deeply nested expressions.");
    }

    /** A test that takes its worker with it fails alone: a new worker starts again, and leaves that one out. */
    public StudentTestResults test(CompiledClasses main, CompiledClasses tests, FaultPlan faults, WorkLimits limits) {
        return askRoundStuckSteps(
                tester,
                StudentTestResults.class,
                forTests.withFaults(faults.faults().size()),
                (stuck, timeLimits) -> new WorkerRequest.Test(main, tests, faults, limits, stuck, timeLimits),
                lost -> StudentTestResults.notRun(lost.asFault("Your tests").describe()));
    }

    /** Takes scripts that this program is known to get through, or to crash in. */
    public PlayProfile profile(RunnableSolution program, WorkLimits limits, List<ReplayScript> scripts) {
        return askRoundStuckSteps(
                replayer,
                PlayProfile.class,
                TimeLimits.PROFILE,
                (stuck, timeLimits) ->
                        new WorkerRequest.Profile(program, limits, scripts, Set.copyOf(stuck.keySet()), timeLimits),
                lost -> {
                    throw ourFault(lost);
                });
    }

    public FaultPlan plant(FaultPlanter.Order order) {
        return askRoundStuckSteps(
                replayer,
                FaultPlan.class,
                TimeLimits.PROFILE,
                (stuck, timeLimits) -> new WorkerRequest.Plant(order, Set.copyOf(stuck.keySet()), timeLimits),
                lost -> {
                    throw ourFault(lost);
                });
    }

    /** The student's code has been through these scripts once, so it is the probes or the faults that stopped it. */
    private static WorkerFailureException ourFault(WorkerNotice.Lost lost) {
        return new WorkerFailureException(lost.cause().about("the game, with the grader's additions in it,"));
    }

    /** Asks again whenever a step costs a worker. The request is told of those steps, each with what befell it. */
    private static <T> T askRoundStuckSteps(
            ReplaceableWorker worker,
            Class<T> type,
            TimeLimits atFirst,
            BiFunction<Map<String, String>, TimeLimits, WorkerRequest> request,
            Function<WorkerNotice.Lost, T> givingUp) {
        Map<String, String> stuck = new HashMap<>();
        TimeLimits timeLimits = atFirst;
        while (true) {
            List<T> answer = new ArrayList<>();
            WorkerNotice.Lost lost = worker.ask(request.apply(stuck, timeLimits), 1, type, answer::add)
                    .orElse(null);
            if (lost == null) {
                return answer.get(0);
            }
            if (lost.cause() == WorkerNotice.Cause.SLOW
                    || lost.step().isEmpty()
                    || stuck.containsKey(lost.step())
                    || stuck.size() == MOST_RETRIES) {
                return givingUp.apply(lost);
            }
            String line =
                    lost.stack().innermost().map(at -> " (" + at.place() + ")").orElse("");
            stuck.put(lost.step(), lost.cause().about("it") + line);
            timeLimits = timeLimits.after(lost);
        }
    }

    /** Gives a trace for each script, in order. */
    public List<ReplayTrace> replay(RunnableSolution program, WorkLimits limits, List<ReplayScript> scripts) {
        return new ReplayBatch(replayer, forReplay, program, limits, scripts).run();
    }

    /**
     * Traces, in their scripts' order.
     *
     * @param profile what {@link #profile} would give for the chosen scripts, unless that needs a replay of its own
     */
    public record Replays(List<ReplayTrace> traces, Optional<PlayProfile> profile) {}

    /** Replays as {@link #replay} does, and profiles the scripts at the chosen places as it goes. */
    public Replays replayAndProfile(
            RunnableSolution program, WorkLimits limits, List<ReplayScript> scripts, List<Integer> chosen) {
        var batch = new ReplayBatch(replayer, forReplay, program, limits, scripts);
        Optional<PlayProfile> profile = chosen.isEmpty() ? Optional.empty() : batch.profile(chosen);
        return new Replays(batch.run(), profile);
    }

    /** Takes the sources of a game that compiles. Gives nothing if the compiler gives up. */
    public Optional<EditedSolution> buildWithEdits(Map<String, String> sources, String worldClass, EditWish wish) {
        List<EditedSolution> answer = new ArrayList<>();
        var unusedLoss = compiler.ask(
                new WorkerRequest.CompileWithEdits(sources, worldClass, wish), 1, EditedSolution.class, answer::add);
        return answer.stream().findFirst();
    }

    /**
     * Hands on each trial's trace, in order, or nothing if the edit changed nothing. If one loses its worker, the rest
     * are not tried.
     */
    public void tryEdits(
            EditedSolution solution,
            WorkLimits limits,
            List<EditedSolution.Trial> trials,
            Consumer<Optional<ReplayTrace>> receiver) {
        if (!trials.isEmpty()) {
            var request = new WorkerRequest.TryEdits(solution, limits, trials, forReplay);
            var unusedLoss = replayer.ask(request, trials.size(), byte[].class, packed -> {
                receiver.accept(packed.length == 0 ? Optional.empty() : Optional.of(TraceCodec.unpack(packed)));
                return true;
            });
        }
    }

    /** Begins a game that is played tick by tick. Any other game, live or replayed, ends it. */
    public LiveTickOutcome startGame(RunnableSolution program, WorkLimits limits, Setup setup) {
        return turn(new WorkerRequest.Start(program, limits, setup, forReplay));
    }

    /** Plays one tick of the game that was started last, which must not be over. */
    public LiveTickOutcome tick(Input input) {
        return turn(new WorkerRequest.Tick(input));
    }

    private LiveTickOutcome turn(WorkerRequest request) {
        List<LiveTickOutcome.Packed> answer = new ArrayList<>();
        return replayer.ask(request, 1, LiveTickOutcome.Packed.class, answer::add)
                .map(lost -> new LiveTickOutcome(List.of(), true, lost.asFault("Your code"), List.of()))
                .orElseGet(() -> answer.get(0).unpack());
    }

    /** Gives an answer for each request, in order. If one loses its worker, the rest are not tried. */
    public List<LoggedReplay> replayWithLog(
            RunnableSolution program, WorkLimits limits, List<LoggedReplayRequest> requests) {
        List<LoggedReplay> answers = new ArrayList<>();
        if (!requests.isEmpty()) {
            var request = new WorkerRequest.ReplayWithLog(program, limits, requests, forReplay);
            var unusedLoss = replayer.ask(request, requests.size(), LoggedReplay.class, answers::add);
        }
        answers.addAll(Collections.nCopies(requests.size() - answers.size(), LoggedReplay.NOTHING));
        return answers;
    }

    @Override
    public void close() {
        compiler.close();
        replayer.close();
        tester.close();
    }
}
