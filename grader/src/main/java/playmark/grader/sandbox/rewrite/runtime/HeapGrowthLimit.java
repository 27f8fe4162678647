package playmark.grader.sandbox.rewrite.runtime;

/**
 * Stops a loop that is filling the heap, well before it has. A JVM that is left to find out collects garbage for seconds,
 * and may then be unable to name a line.
 */
public final class HeapGrowthLimit {
    /** The share of the heap that may be added to what is kept, within one tick or so many checks of a long test. */
    private static final double MOST_KEPT = 0.25;

    private static final int CHECKS_COMPARED = 250;

    /** More than the young generation, so that garbage alone seldom costs a collection. */
    private static final double WORTH_COLLECTING = 0.35;

    private static long leastUsed = Long.MAX_VALUE;

    private static int checks;
    private static boolean leftGarbage;

    private HeapGrowthLimit() {}

    /** Nothing that has been made so far will count. */
    public static void restart() {
        checks = 0;
        leastUsed = Long.MAX_VALUE;
    }

    /** Whether it was this that stopped the last code to run, which leaves the JVM as fit as it was. */
    public static boolean hasJustStopped() {
        return leftGarbage;
    }

    static void check() {
        if (++checks > CHECKS_COMPARED) {
            restart();
        }
        if (leftGarbage) {
            // What the last runaway made would otherwise be taken for this code's starting point.
            leftGarbage = false;
            System.gc();
        }
        if (hasGrownBy(WORTH_COLLECTING)) {
            System.gc();
            if (hasGrownBy(MOST_KEPT)) {
                leftGarbage = true;
                throw new OutOfMemoryError("Java heap space");
            }
        }
    }

    private static boolean hasGrownBy(double share) {
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        leastUsed = Math.min(leastUsed, used);
        return used - leastUsed > share * runtime.maxMemory();
    }
}
