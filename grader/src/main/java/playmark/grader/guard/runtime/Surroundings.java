package playmark.grader.guard.runtime;

/** All that student code sees in place of the machine: chance, clocks and the console. */
public final class Surroundings {
    private Surroundings() {}

    /** Puts them back as they are at the start of every run with this seed. */
    public static void restart(long seed) {
        Chance.restart(seed);
        Clocks.restart();
        Printing.restart();
        Initialisers.restart();
    }
}
