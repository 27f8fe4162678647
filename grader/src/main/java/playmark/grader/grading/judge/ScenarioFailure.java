package playmark.grader.grading.judge;

/**
 * The first thing that went wrong in a scenario.
 *
 * @param tick the tick on which it became certain
 * @param line the failed expectation's line in the scenario, or 0 for a fault or an ending that nothing expected
 * @param subject {@code score}, {@code lives}, {@code level}, {@code status}, {@code ended}, {@code text},
 *     {@code sounds}, {@code music}, a sprite's or a gauge's id, or {@code fault}
 * @param message one or more lines for the student
 */
public record ScenarioFailure(int tick, int line, String subject, String message) {
    /** As a problem of the scenario's file, when it is the reference that failed. */
    public String onReference(String file) {
        return file + ":" + Math.max(1, line) + ": fails on the reference. " + message.replace("\n", "\n    ");
    }

    ScenarioFailure withLine(String more) {
        return new ScenarioFailure(tick, line, subject, message + "\n" + more);
    }
}
