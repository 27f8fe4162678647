package playmark.grader.worker;

import java.io.Serializable;
import java.util.Set;

/**
 * What the watchdog allows for one answer, in milliseconds.
 *
 * @param total processor time in all
 * @param step processor time without progress
 * @param blocked time in which no thread wants the processor
 * @param suspects lines at which this submission has been stuck before, which get far less than a step
 */
record Patience(long total, long step, long blocked, Set<String> suspects) implements Serializable {
    static final Patience COMPILE = new Patience(20_000, 20_000, 20_000, Set.of());

    /** Progress is any counted work. The longest honest pause is Mockito's start. */
    static final Patience TESTS = new Patience(15_000, 5_000, 5_000, Set.of());

    /** Progress is a new tick. */
    static Patience forReplay(Set<String> suspects) {
        return new Patience(10_000, 2_000, 1_000, Set.copyOf(suspects));
    }
}
