package playmark.grader.sandbox.faults;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Supplier;

/** Says which planted fault, or which edit, is on, and notes which faults' lines have run. Like the work meter, it is JVM-wide. */
public final class FaultSwitch {
    /** The number that stands for no fault. */
    public static final int OFF = -1;

    private static boolean[] reached = {};
    private static int on = OFF;

    private FaultSwitch() {}

    /** Does some work with one fault on, and leaves none on. */
    public static <T> T with(int fault, Supplier<T> work) {
        on = fault;
        try {
            return work.get();
        } finally {
            on = OFF;
        }
    }

    public static boolean isOn(int fault) {
        return on == fault;
    }

    public static int current() {
        return on;
    }

    public static void reach(int fault) {
        if (fault >= reached.length) {
            reached = Arrays.copyOf(reached, fault + 1);
        }
        reached[fault] = true;
    }

    /** The faults whose lines have run since the last call. */
    public static BitSet takeReached() {
        var taken = new BitSet();
        for (int fault = 0; fault < reached.length; fault++) {
            taken.set(fault, reached[fault]);
        }
        Arrays.fill(reached, false);
        return taken;
    }
}
