package playmark.grader.sandbox.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.engine.Frame;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayFault.Kind;
import playmark.grader.base.trace.ReplayTrace;

/**
 * Notices a solution that would cost a worker on the same tick of every scenario. A loop that the meter stops costs
 * none, and so is no business of this class.
 */
final class RunawayCodeDetector {
    /** So many must have hung or filled the heap on a tick that no scenario has got past. */
    static final int ENOUGH_HANGS = 16;

    private final List<ReplayFault> faults = new ArrayList<>();
    private int furthestTick = -1;

    void add(ReplayTrace trace) {
        for (Frame frame : trace.frames()) {
            // A game that ends as it starts, for want of a level, says nothing of those that have one.
            if (frame.tick() > 0 || !frame.endsGame()) {
                furthestTick = Math.max(furthestTick, frame.tick());
            }
        }
        ReplayFault fault = trace.fault();
        if (fault != null && (fault.kind() == Kind.WORKER_LOST || fault.kind() == Kind.OUT_OF_MEMORY)) {
            // The frames may have gone with the worker.
            furthestTick = Math.max(furthestTick, fault.tick() - 1);
            faults.add(fault);
        }
    }

    /** The fault for the scenarios that are left, once there are enough hangs. */
    Optional<ReplayFault> verdict() {
        List<ReplayFault> hangs = faults.stream()
                .filter(fault -> fault.tick() > furthestTick || furthestTick < 0)
                .toList();
        if (hangs.size() < ENOUGH_HANGS) {
            return Optional.empty();
        }
        ReplayFault first = hangs.get(0);
        String reason = "Cut short, because " + ENOUGH_HANGS
                + " scenarios from all over the suite stopped at this point, and none got past it. " + first.reason();
        return Optional.of(new ReplayFault(first.tick(), first.kind(), first.detail(), first.stack(), true, reason));
    }
}
