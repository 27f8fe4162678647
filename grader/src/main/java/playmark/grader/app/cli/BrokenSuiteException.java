package playmark.grader.app.cli;

import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;

/** A bad scenario stops grading. To whoever is being graded, that is the grader's fault. */
final class BrokenSuiteException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private BrokenSuiteException(InputException cause) {
        super("the assignment is broken.\n" + cause.getMessage(), cause);
    }

    /** Reads a suite to grade with, and throws this if it cannot. */
    static ScenarioSuite readOrThrow(Assignment assignment) {
        try {
            return ScenarioSuite.read(assignment);
        } catch (InputException bad) {
            throw new BrokenSuiteException(bad);
        }
    }
}
