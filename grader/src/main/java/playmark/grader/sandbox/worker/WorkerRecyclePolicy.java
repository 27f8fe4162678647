package playmark.grader.sandbox.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.Arrays;
import java.util.stream.Stream;

/** Tells a worker when a fresh process would serve the next submission better. */
final class WorkerRecyclePolicy {
    private static final long MOST_CLASS_AND_CODE_BYTES = 80L << 20;
    private static final double NEARLY_ALL = 0.9;
    private static final double HALF = 0.5;
    private static final int MILLIS_TO_END = 200;

    private WorkerRecyclePolicy() {}

    /** Call it between jobs, on the thread that runs them. */
    static boolean isWorn() {
        return hasHeapGrownPast(HALF) || hasStrayThread() || keepsTooManyClasses();
    }

    /** Earlier submissions' classes go only in a full collection, which costs far less than warming a new worker. */
    private static boolean keepsTooManyClasses() {
        if (classAndCodeBytes() <= MOST_CLASS_AND_CODE_BYTES) {
            return false;
        }
        System.gc();
        return classAndCodeBytes() > NEARLY_ALL * MOST_CLASS_AND_CODE_BYTES;
    }

    private static long classAndCodeBytes() {
        return pools(MemoryType.NON_HEAP)
                // Metaspace's figure includes this one.
                .filter(pool -> !pool.getName().equals("Compressed Class Space"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }

    /** The JVM has stack traces for only its first few OutOfMemoryErrors, and it grows the heap fully before each. */
    static boolean hasHeapRunOut() {
        return hasHeapGrownPast(NEARLY_ALL);
    }

    /** A grown heap is not given back to the system, and may hold what a submission left behind. */
    private static boolean hasHeapGrownPast(double share) {
        return oldGeneration()
                .map(MemoryPoolMXBean::getPeakUsage)
                .anyMatch(peak -> peak.getCommitted() > share * peak.getMax());
    }

    /** Whether the last collection freed next to nothing. */
    static boolean isHeapFull() {
        return oldGeneration().anyMatch(pool -> {
            MemoryUsage left = pool.getCollectionUsage();
            return left != null && left.getUsed() > NEARLY_ALL * pool.getUsage().getMax();
        });
    }

    /** Of the heap's pools, only this one supports a threshold. */
    private static Stream<MemoryPoolMXBean> oldGeneration() {
        return pools(MemoryType.HEAP).filter(MemoryPoolMXBean::isUsageThresholdSupported);
    }

    private static Stream<MemoryPoolMXBean> pools(MemoryType type) {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getType() == type);
    }

    /** A thread that a test left behind would spend the next submission's time. */
    private static boolean hasStrayThread() {
        Thread[] threads = new Thread[2];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                        .anyMatch(thread -> !thread.equals(Thread.currentThread()) && !ends(thread))
                || Thread.activeCount() > 1;
    }

    private static boolean ends(Thread thread) {
        try {
            thread.join(MILLIS_TO_END);
            return !thread.isAlive();
        } catch (InterruptedException e) {
            return false;
        }
    }
}
