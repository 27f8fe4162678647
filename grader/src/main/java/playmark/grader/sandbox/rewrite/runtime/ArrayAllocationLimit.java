package playmark.grader.sandbox.rewrite.runtime;

/**
 * Charges for large arrays and refuses huge ones. The JVM's own refusal depends on the heap, and names a line only the
 * first few times.
 */
public final class ArrayAllocationLimit {
    private static final long MOST_ELEMENTS = 50_000_000;
    private static final int LARGE = 100_000;
    private static final int ELEMENTS_PER_UNIT = 64;

    private ArrayAllocationLimit() {}

    public static void array(int length) {
        grid(1, length);
    }

    public static void grid(int rows, int columns) {
        long elements = (long) Math.max(0, rows) * Math.max(0, columns);
        if (elements > MOST_ELEMENTS) {
            throw new OutOfMemoryError("an array of " + elements + " elements is too large");
        }
        if (elements > LARGE) {
            // One large table is no runaway, and a heap that is full of them is found out at once.
            HeapGrowthLimit.restart();
        }
        WorkMeter.surcharge(elements / ELEMENTS_PER_UNIT);
    }
}
