package playmark.grader.sandbox.worker;

import java.util.HashMap;
import java.util.Map;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.FaultSwitch;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.stage.Witness;

/** Plays the trials of one solution's edits, in one class loader as far as it can. */
final class EditReplayer {

    private static final int HANG_MARGIN = 500_000;

    private final EditedSolution solution;
    private final WorkLimits limits;
    private final ScriptReplayer shared;
    private final Map<ReplayScript, ScriptReplayer.Measured> unedited = new HashMap<>();
    private boolean brokeAClass;

    EditReplayer(EditedSolution solution, WorkLimits limits) {
        this.solution = solution;
        this.limits = limits;
        this.shared = solution.program().replayer(limits);
    }

    /** The packed trace. Most edits change nothing in a given script, and then it has no bytes. */
    byte[] play(EditedSolution.Trial trial) {
        ScriptReplayer.Measured usual = unedited.computeIfAbsent(
                trial.script(), script -> shared.measure(script, limits, Witness.NONE, () -> {}));
        // A game that stops early says little about the work of one that goes on.
        long work = usual.trace().fault() == null
                ? WorkLimits.beforeHanging(usual.work(), HANG_MARGIN)
                : limits.workPerScenario();
        ScriptReplayer replayer = solution.edits().get(trial.edit()).runsOnce()
                ? solution.program().replayer(limits)
                : shared;
        ReplayTrace trace = FaultSwitch.with(
                trial.edit(),
                () -> replayer.replay(trial.script(), new WorkLimits(Math.min(work, limits.workPerTick()), work)));
        ReplayFault fault = trace.fault();
        brokeAClass |= fault != null
                && (fault.kind() == ReplayFault.Kind.OVERFLOW_OR_MISSING_CLASS
                        || fault.kind() == ReplayFault.Kind.OUT_OF_MEMORY);
        return trace.equals(usual.trace()) ? new byte[0] : TraceCodec.pack(trace);
    }

    boolean mayHaveBrokenAClass() {
        return brokeAClass;
    }

    boolean isFor(EditedSolution other, WorkLimits otherLimits) {
        return solution.key().equals(other.key()) && limits.equals(otherLimits);
    }
}
