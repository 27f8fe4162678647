package playmark.grader.sandbox.rewrite.runtime;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the calls and loop iterations of student code, and stops it when they pass a budget. */
// The stop is kept so that every later charge can throw it at no cost, with the first one's place.
@SuppressWarnings("StaticAssignmentOfThrowable")
public final class WorkMeter {
    /** Loops are watched in the last quarter of a budget, by when those round an endless one have stopped turning. */
    private static final int WATCHED_PART = 4;

    private static final int WORK_BETWEEN_HEAP_CHECKS = 20_000;
    private static final int EXCEPTION_COST = 50;
    private static final int OVERFLOW_COST = 50_000;

    private static final Map<Long, List<StackTraceElement>> WATCHED_LOOPS = new HashMap<>();
    private static long budget;
    private static long left;
    private static long watchBelow;
    private static long checkHeapBelow;
    private static long lookBelow;
    private static long surcharges;
    private static @Nullable StopStudentCodeError stop;

    static {
        // A stop may come on a nearly full stack, where a class that is first used would stay broken for good.
        begin(0);
        watch(0);
        HeapGrowthLimit.check();
        StopStudentCodeError unused = exhausted();
        unused = new ForbiddenUseError("", "", List.of());
        begin(Long.MAX_VALUE);
    }

    private WorkMeter() {}

    /** Starts a new count, and forgets any earlier stop. */
    public static void begin(long allowed) {
        budget = allowed;
        left = allowed;
        watchBelow = allowed / WATCHED_PART;
        planHeapCheck();
        HeapGrowthLimit.restart();
        surcharges = 0;
        stop = null;
        WATCHED_LOOPS.clear();
    }

    /** The calls and loop iterations since {@link #begin}, without surcharges and static initialisers. */
    public static long used() {
        return budget - left - surcharges;
    }

    /**
     * The first stop since {@link #begin}, even if student code caught it. Its stack trace starts at the loop to blame,
     * if there is one.
     */
    public static Optional<StopStudentCodeError> stopped() {
        return Optional.ofNullable(stop);
    }

    /** Charges the entry to a method. */
    public static void call() {
        if (--left < 0) {
            throw exhausted();
        }
    }

    /** Charges one turn of a loop. Within a method, an outer loop has a lower {@code site} than those inside it. */
    public static void loop(long site) {
        if (--left < lookBelow) {
            watch(site);
        }
    }

    /** Charges for an exception that reached a handler. The handler still runs; the next other charge may throw. */
    public static void caught(Throwable thrown) {
        long cost = thrown instanceof VirtualMachineError ? OVERFLOW_COST : EXCEPTION_COST;
        left -= cost;
        surcharges += cost;
    }

    /** Stops code that has reached something which is not allowed, as surely as if it had spent its budget. */
    public static void refuse(String what, String why) {
        StopStudentCodeError first = stop != null ? stop : new ForbiddenUseError(what, why, callers());
        stopWith(first);
        throw first;
    }

    /** Makes every charge until the next {@link #begin} throw this. */
    public static void stopWith(StopStudentCodeError error) {
        stop = error;
        // As a surcharge, so that the count of work stays true.
        surcharges += left + 1;
        left = -1;
    }

    /** Charges for slow work that is done outside student code. */
    static void surcharge(long cost) {
        left -= cost;
        surcharges += cost;
        if (left < 0) {
            throw exhausted();
        }
    }

    /** Sets the count aside and starts a full budget, until {@link #resume}. */
    static Count suspend() {
        Count count = new Count(left, surcharges);
        resume(new Count(budget, 0));
        return count;
    }

    static void resume(Count count) {
        if (stop == null) {
            left = count.left();
            surcharges = count.surcharges();
        }
    }

    private static void watch(long site) {
        if (left < 0) {
            throw exhausted();
        }
        if (left < checkHeapBelow) {
            planHeapCheck();
            HeapGrowthLimit.check();
        }
        if (left < watchBelow && !WATCHED_LOOPS.containsKey(site)) {
            WATCHED_LOOPS.put(site, callers());
        }
    }

    private static void planHeapCheck() {
        checkHeapBelow = left - WORK_BETWEEN_HEAP_CHECKS;
        lookBelow = Math.max(watchBelow, checkHeapBelow);
    }

    private static StopStudentCodeError exhausted() {
        if (stop == null) {
            List<StackTraceElement> now = callers();
            stop = new WorkLimitError(WATCHED_LOOPS.entrySet().stream()
                    .filter(loop -> isStillRunning(loop.getValue(), now))
                    .min(Comparator.<Map.Entry<Long, List<StackTraceElement>>>comparingInt(
                                    loop -> loop.getValue().size())
                            .thenComparing(Map.Entry::getKey))
                    .map(Map.Entry::getValue)
                    .orElse(now));
        }
        return stop;
    }

    private static boolean isStillRunning(List<StackTraceElement> loop, List<StackTraceElement> now) {
        int at = now.size() - loop.size();
        return at >= 0
                && now.get(at).getClassName().equals(loop.get(0).getClassName())
                && now.get(at).getMethodName().equals(loop.get(0).getMethodName())
                && now.subList(at + 1, now.size()).equals(loop.subList(1, loop.size()));
    }

    private static List<StackTraceElement> callers() {
        List<StackTraceElement> stack = List.of(new Throwable().getStackTrace());
        int first = 0;
        while (stack.get(first).getClassName().equals(WorkMeter.class.getName())) {
            first++;
        }
        return stack.subList(first, stack.size());
    }

    record Count(long left, long surcharges) {}
}
