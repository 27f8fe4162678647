package playmark.grader.sandbox.studenttests;

import java.io.Serializable;
import java.util.List;
import playmark.grader.sandbox.faults.PlantedFault;

/**
 * How a submission's tests did against the faults that were planted in its game.
 *
 * @param fewest how many faults the score is out of at least
 */
public record FaultResults(List<Tried> faults, int fewest) implements Serializable {
    public static final FaultResults NONE = new FaultResults(List.of(), 0);

    /** One fault, and what became of it. */
    public record Tried(PlantedFault fault, Verdict verdict) implements Serializable {}

    /** What the tests did while a fault was on, the best first. */
    public enum Verdict {
        /** An assertion or a mock's verification failed. */
        CAUGHT,
        /** Only tests that fail for most faults caught it, and they have earned all that they may. */
        CAUGHT_BROADLY,
        /** It crashed or hung a test, and failed no assertion. It counts neither for the tests nor against them. */
        CRASHED,
        /** Tests ran its line, and passed. */
        MISSED,
        /** No test that passes runs its line. */
        NOT_RUN;

        Verdict orBetter(Verdict other) {
            return compareTo(other) <= 0 ? this : other;
        }
    }

    public int count(Verdict verdict) {
        return (int) faults.stream().filter(tried -> tried.verdict() == verdict).count();
    }

    /** How many faults the score is out of. */
    public int outOf() {
        return Math.max(fewest, faults.size() - count(Verdict.CRASHED));
    }
}
