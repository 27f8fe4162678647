package playmark.grader.sandbox.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;

/** Weighs the evidence that a solution would hang, or fill the heap, on the same tick of every scenario. */
final class RunawayCodeDetector {
    static final int WITNESSES = 8;

    /** A slow loop is caught at any of its lines, so this many are enough wherever they stopped. */
    private static final int SCATTERED_WITNESSES = 2 * WITNESSES;

    private static final String OUT_OF_MEMORY = "Your code ran out of memory";
    private static final String OUT_OF_WORK = "Your code did not finish within";

    private final List<ReplayFault> faults = new ArrayList<>();
    private int furthestTick = -1;

    static boolean isOutOfMemory(ReplayTrace trace) {
        ReplayFault fault = trace.fault();
        return fault != null && fault.reason().startsWith(OUT_OF_MEMORY);
    }

    static boolean isOutOfWork(ReplayTrace trace) {
        ReplayFault fault = trace.fault();
        return fault != null && isCounted(fault);
    }

    static boolean isCounted(ReplayFault fault) {
        return fault.reason().startsWith(OUT_OF_WORK);
    }

    void addProgress(ReplayTrace trace) {
        for (Frame frame : trace.frames()) {
            // A game that ends as it starts, for want of a level, says nothing of those that have one.
            if (frame.tick() > 0 || !frame.endsGame()) {
                furthestTick = Math.max(furthestTick, frame.tick());
            }
        }
    }

    void addFault(ReplayTrace trace) {
        ReplayFault fault = trace.fault();
        if (fault != null && Stream.of(OUT_OF_MEMORY, OUT_OF_WORK).anyMatch(fault.reason()::startsWith)) {
            faults.add(fault);
        }
    }

    /** Notes a fault that took its worker with it. */
    void addLoss(ReplayFault lost) {
        furthestTick = Math.max(furthestTick, lost.tick() - 1);
        faults.add(lost);
    }

    /** The fault for scenarios that need not be tried, once enough have run away on a tick that none has got past. */
    Optional<ReplayFault> verdict() {
        List<ReplayFault> witnesses = witnesses();
        List<List<String>> places =
                witnesses.stream().map(RunawayCodeDetector::place).toList();
        return witnesses.stream()
                .filter(fault -> witnesses.size() >= SCATTERED_WITNESSES
                        || Collections.frequency(places, place(fault)) >= WITNESSES)
                .findFirst()
                .map(fault -> new ReplayFault(
                        fault.tick(),
                        "Cut short, because " + witnesses.size()
                                + " scenarios from all over the suite stopped at this point, and none got past it. "
                                + fault.reason(),
                        fault.stack()));
    }

    /** Whether the meter stopped every witness, so that none cost a worker or a heap. */
    boolean areAllCounted() {
        return witnesses().stream().allMatch(RunawayCodeDetector::isCounted);
    }

    /** Whether any scenario has finished a tick. */
    boolean hasGotTo(int tick) {
        return furthestTick >= tick;
    }

    private List<ReplayFault> witnesses() {
        return faults.stream()
                .filter(fault -> fault.tick() > furthestTick || furthestTick < 0)
                .toList();
    }

    private static List<String> place(ReplayFault fault) {
        return fault.stack().stream().limit(1).toList();
    }
}
