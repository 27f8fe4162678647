package playmark.grader.sandbox.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.replay.ScriptReplayer;

/**
 * The loops that have used up a tick's work, or the heap, in two of a solution's scenarios. From then on each is stopped
 * after {@value #SHORT_WORK} loop turns and calls in a tick. All other code keeps its full work.
 */
final class RunawayLoops {
    private static final long SHORT_WORK = 200_000;
    private static final int ENOUGH = 2;

    private final List<ReplayFault> faults;

    RunawayLoops(List<ReplayFault> earlier) {
        faults = new ArrayList<>(earlier);
    }

    /** The faults that another worker needs, to go on from here. */
    List<ReplayFault> faults() {
        return List.copyOf(faults);
    }

    void add(ReplayTrace trace) {
        ReplayFault fault = trace.fault();
        if (fault != null
                && (fault.kind() == ReplayFault.Kind.TICK_OUT_OF_WORK || fault.kind() == ReplayFault.Kind.OUT_OF_MEMORY)
                && !isKnown(fault)) {
            faults.add(fault);
        }
    }

    ReplayTrace replay(ScriptReplayer replayer, ReplayScript script, WorkLimits limits) {
        boolean suspect = faults.size() >= ENOUGH && limits.workPerTick() > SHORT_WORK;
        ReplayTrace trace =
                replayer.replay(script, suspect ? new WorkLimits(SHORT_WORK, limits.workPerScenario()) : limits);
        ReplayFault fault = trace.fault();
        if (suspect && fault != null && fault.kind() == ReplayFault.Kind.TICK_OUT_OF_WORK && !isKnown(fault)) {
            trace = replayer.replay(script, limits);
        }
        add(trace);
        return trace;
    }

    private boolean isKnown(ReplayFault fault) {
        return fault.stack()
                .innermost()
                .filter(loop ->
                        faults.stream().filter(earlier -> wasIn(earlier, loop)).count() >= ENOUGH)
                .isPresent();
    }

    /** The meter names the loop. A full heap names only the methods that were running. */
    private static boolean wasIn(ReplayFault earlier, SourceLine loop) {
        return earlier.kind() == ReplayFault.Kind.TICK_OUT_OF_WORK
                ? earlier.stack().innermost().equals(Optional.of(loop))
                : earlier.stack().lines().stream()
                        .anyMatch(line ->
                                line.file().equals(loop.file()) && line.method().equals(loop.method()));
    }
}
