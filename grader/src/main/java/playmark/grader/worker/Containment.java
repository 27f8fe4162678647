package playmark.grader.worker;

/** Tells staff what stands between students' code and this machine. */
public final class Containment {
    private Containment() {}

    /** One line that says which layers are on, and why the sandbox is off if it is. */
    public static String describe() {
        Sandbox sandbox = Sandbox.ofThisRun();
        String whyOff = sandbox.whyOff();
        String layers = "Containment: checked bytecode, counted work, worker processes with a watchdog"
                + (sandbox.changesUser() ? ", run as an unprivileged user" : "");
        return whyOff.isEmpty() ? layers + ", bubblewrap sandbox." : layers + "; no sandbox (" + whyOff + ").";
    }
}
