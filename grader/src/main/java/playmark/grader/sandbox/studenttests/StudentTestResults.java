package playmark.grader.sandbox.studenttests;

import java.io.Serializable;
import java.util.List;
import playmark.grader.base.text.Phrases;

/**
 * What a student's own tests did, how much of the student's main code the counted ones ran, and which
 * planted faults they caught.
 *
 * @param whyNotRun why no test was run, or empty if the tests were run
 * @param tests the tests in the order that they ran; a class that failed or was disabled as a whole is one entry
 * @param files the main code's source files, sorted by path
 * @param mayHaveBrokenAClass whether a test failed in a way that may leave the JVM unfit for other tests
 */
public record StudentTestResults(
        String whyNotRun,
        List<Result> tests,
        int coveredBranches,
        int totalBranches,
        List<File> files,
        FaultResults faults,
        boolean mayHaveBrokenAClass)
        implements Serializable {
    private static final int LONGEST_REASON = 4000;

    /** Stands for tests that are absent, do not compile, or took their worker down. */
    public static StudentTestResults notRun(String why) {
        String reason = why.isBlank() ? "The tests were not run." : Phrases.excerpt(why, LONGEST_REASON);
        return new StudentTestResults(reason, List.of(), 0, 0, List.of(), FaultResults.NONE, false);
    }

    public boolean ran() {
        return whyNotRun.isEmpty();
    }

    public int count(Outcome outcome) {
        return (int) tests.stream().filter(test -> test.outcome() == outcome).count();
    }

    /** How a test went. Only a counted one adds coverage. */
    public enum Outcome {
        COUNTED,
        FAILED,
        NO_ASSERTION,
        /** It passes after the tests before it, and fails when it is run again. */
        UNSTEADY,
        SKIPPED
    }

    /**
     * One test.
     *
     * @param name such as {@code PlayerTest > stopsAtAWall()}
     * @param message why it did not count, on one line that ends in {@code (File.java:line)} if that is known
     */
    public record Result(String name, Outcome outcome, String message) implements Serializable {}

    /**
     * The coverage of one source file.
     *
     * @param path its package's folders and its name, such as {@code game/Player.java}, wherever the file was kept
     * @param lines the lines that hold code, in order
     */
    public record File(String path, int coveredBranches, int totalBranches, List<Line> lines) implements Serializable {
        int missedBranches() {
            return totalBranches - coveredBranches;
        }
    }

    /** The coverage of one line, which is numbered from 1. */
    public record Line(
            int number, int coveredInstructions, int missedInstructions, int coveredBranches, int missedBranches)
            implements Serializable {}
}
