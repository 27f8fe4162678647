package playmark.grader.sandbox.worker;

/** Tells staff what stands between students' code and this machine. */
public final class ContainmentDescription {
    private ContainmentDescription() {}

    /** One line that says which layers are on, and why the sandbox is off if it is. */
    public static String describe() {
        BubblewrapSandbox sandbox = BubblewrapSandbox.ofThisRun();
        String whyOff = sandbox.whyOff();
        String layers = "Containment: checked bytecode, counted work, worker processes with a watchdog"
                + (sandbox.changesUser() ? ", run as an unprivileged user" : "");
        return whyOff.isEmpty() ? layers + ", bubblewrap sandbox." : layers + "; no sandbox (" + whyOff + ").";
    }
}
