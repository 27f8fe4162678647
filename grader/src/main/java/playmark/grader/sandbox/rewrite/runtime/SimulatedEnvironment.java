package playmark.grader.sandbox.rewrite.runtime;

/** All that student code sees in place of the machine: chance, clocks and the console. */
public final class SimulatedEnvironment {
    private SimulatedEnvironment() {}

    /** Puts them back as they are at the start of every run with this seed. */
    public static void restart(long seed) {
        SeededRandomSource.restart(seed);
        SimulatedClocks.restart();
        CapturedConsole.restart();
        StaticInitialiserHooks.restart();
    }
}
