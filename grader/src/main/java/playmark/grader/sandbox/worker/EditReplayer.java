package playmark.grader.sandbox.worker;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.FaultSwitch;
import playmark.grader.sandbox.replay.ScriptReplayer;

/** Plays the trials of one solution's edits, in one class loader as far as it can. */
final class EditReplayer {
    private final EditedSolution solution;
    private final WorkLimits limits;
    private final ScriptReplayer shared;
    private final Map<ReplayScript, Unedited> unedited = new HashMap<>();
    private boolean brokeAClass;

    /** What a script gives with no edit on, and the edits whose code it runs. */
    private record Unedited(ReplayTrace trace, BitSet reached) {}

    EditReplayer(EditedSolution solution, WorkLimits limits) {
        this.solution = solution;
        this.limits = limits;
        this.shared = solution.program().replayer(limits);
    }

    /** The packed trace. Most edits change nothing in a given script, and then it has no bytes. */
    byte[] play(EditedSolution.Trial trial) {
        Unedited usual = unedited.computeIfAbsent(trial.script(), script -> {
            BitSet unused = FaultSwitch.takeReached();
            return new Unedited(shared.replay(script), FaultSwitch.takeReached());
        });
        boolean runsOnce = solution.edits().get(trial.edit()).runsOnce();
        if (!runsOnce && !usual.reached.get(trial.edit())) {
            return new byte[0];
        }
        ScriptReplayer replayer = runsOnce ? solution.program().replayer(limits) : shared;
        FaultSwitch.set(trial.edit());
        try {
            ReplayTrace trace = replayer.replay(trial.script());
            ReplayFault fault = trace.fault();
            brokeAClass |= fault != null
                    && (fault.kind() == ReplayFault.Kind.OVERFLOW_OR_MISSING_CLASS
                            || fault.kind() == ReplayFault.Kind.OUT_OF_MEMORY);
            return trace.equals(usual.trace) ? new byte[0] : TraceCodec.pack(trace);
        } finally {
            FaultSwitch.set(FaultSwitch.OFF);
        }
    }

    boolean mayHaveBrokenAClass() {
        return brokeAClass;
    }

    boolean isFor(EditedSolution other, WorkLimits otherLimits) {
        return solution.key().equals(other.key()) && limits.equals(otherLimits);
    }
}
