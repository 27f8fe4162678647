package playmark.grader.sandbox.faults;

import java.util.BitSet;

/** Says which planted fault, or which edit, is on, and notes which faults' lines have run. Like the work meter, it is JVM-wide. */
public final class FaultSwitch {
    /** The number that stands for no fault. */
    public static final int OFF = -1;

    private static final BitSet REACHED = new BitSet();
    private static int on = OFF;

    private FaultSwitch() {}

    public static void set(int fault) {
        on = fault;
    }

    public static boolean isOn(int fault) {
        return on == fault;
    }

    public static int current() {
        return on;
    }

    public static void reach(int fault) {
        REACHED.set(fault);
    }

    /** The faults whose lines have run since the last call. */
    public static BitSet takeReached() {
        BitSet reached = (BitSet) REACHED.clone();
        REACHED.clear();
        return reached;
    }
}
