package playmark.grader.app.cli;

import java.time.Duration;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import playmark.grader.base.read.InputException;
import playmark.grader.grading.lateness.LatePenaltyRule;

/** The late policy of a Gradescope package. */
final class LatePenaltyOptions {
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

    @Option(
            names = "--time-zone",
            paramLabel = "ZONE",
            description =
                    "Gradescope: the course's zone, such as America/New_York, whose days are counted. Default: this machine's.")
    private @Nullable ZoneId zone;

    boolean isSet() {
        return zone != null || !policy().equals(LatePenaltyRule.NONE);
    }

    ZoneId zone() {
        return zone == null ? ZoneId.systemDefault() : zone;
    }

    LatePenaltyRule policy() {
        try {
            return new LatePenaltyRule(Duration.ofMinutes(minutes), percent);
        } catch (IllegalArgumentException bad) {
            throw new InputException(String.valueOf(bad.getMessage()));
        }
    }
}
