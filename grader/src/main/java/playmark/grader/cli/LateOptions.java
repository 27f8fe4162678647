package playmark.grader.cli;

import java.time.Duration;
import picocli.CommandLine.Option;
import playmark.grader.input.InputException;
import playmark.grader.lateness.LatePolicy;

/** The late policy of a Gradescope package. */
final class LateOptions {
    @Option(
            names = "--late-penalty",
            paramLabel = "PERCENT",
            description = "Gradescope: the percentage of the earned score that each started day costs. Default: 0.")
    private double percent;

    @Option(
            names = "--grace-minutes",
            paramLabel = "N",
            description = "Gradescope: how late a submission may be for nothing. Default: 0.")
    private int minutes;

    LatePolicy policy() {
        try {
            return new LatePolicy(Duration.ofMinutes(minutes), percent);
        } catch (IllegalArgumentException bad) {
            throw new InputException(String.valueOf(bad.getMessage()));
        }
    }
}
