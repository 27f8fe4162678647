package playmark.grader.sandbox.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplayRequest;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.compile.EditWish;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.FaultPlanter;
import playmark.stage.Input;
import playmark.stage.Setup;

/** What the parent asks of a worker. */
sealed interface WorkerRequest extends Serializable {
    /** Answered by a {@link BuildOutcome}. */
    record Compile(Map<String, String> main, Map<String, String> tests) implements WorkerRequest {}

    /** Answered by one packed trace for each script. */
    record Replay(
            RunnableSolution program,
            WorkLimits limits,
            List<ReplayScript> scripts,
            List<ReplayFault> runaways,
            TimeLimits timeLimits)
            implements WorkerRequest {}

    /**
     * Answered by a packed trace for each of {@code profiled}, in the profiler's order, then by one for each of {@code
     * others}, and last by a {@link PlayProfile}. From the first replay that is stopped by anything but an exception, the
     * traces have no bytes.
     */
    record ReplayWithProbes(
            RunnableSolution program,
            WorkLimits limits,
            List<ReplayScript> profiled,
            List<ReplayScript> others,
            TimeLimits timeLimits)
            implements WorkerRequest {}

    /** Answered by an {@link EditedSolution}. */
    record CompileWithEdits(Map<String, String> sources, String worldClass, EditWish wish) implements WorkerRequest {}

    /** Answered by one packed trace for each trial, which is empty if the edit changed nothing. */
    record TryEdits(
            EditedSolution solution, WorkLimits limits, List<EditedSolution.Trial> trials, TimeLimits timeLimits)
            implements WorkerRequest {}

    /** Begins a live game, in place of any other. Answered by a packed {@link LiveTickOutcome}. */
    record Start(RunnableSolution program, WorkLimits limits, Setup setup, TimeLimits timeLimits)
            implements WorkerRequest {}

    /** Plays one tick of the live game. Answered by a packed {@link LiveTickOutcome}. */
    record Tick(Input input) implements WorkerRequest {}

    /** Answered by a {@link LoggedReplay} for each request. */
    record ReplayWithLog(
            RunnableSolution program, WorkLimits limits, List<LoggedReplayRequest> requests, TimeLimits timeLimits)
            implements WorkerRequest {}

    /** Answered by a {@link PlayProfile}. {@code stuck} names the steps that cost earlier workers. */
    record Profile(
            RunnableSolution program,
            WorkLimits limits,
            List<ReplayScript> scripts,
            Set<String> stuck,
            TimeLimits timeLimits)
            implements WorkerRequest {}

    /** Answered by a {@link FaultPlan}. */
    record Plant(FaultPlanter.Order order, Set<String> stuck, TimeLimits timeLimits) implements WorkerRequest {}

    /** Answered by a test run. {@code stuck} says why each step that cost an earlier worker is to fail. */
    record Test(
            CompiledClasses main,
            CompiledClasses tests,
            FaultPlan faults,
            WorkLimits limits,
            Map<String, String> stuck,
            TimeLimits timeLimits)
            implements WorkerRequest {}
}
