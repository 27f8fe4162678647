package playmark.grader.course.policy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.base.dates.TimeZoneReader;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.TypedNumberReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.course.policy.CoursePolicy.Voided;
import playmark.grader.grading.lateness.LatePenaltyRule;

/**
 * What policy.yaml says.
 *
 * @param deadline takes the place of the assignment's or the milestone's
 * @param late costs nothing if the LMS takes the penalty
 * @param slipDays the late days that cost a student nothing, in the whole term
 * @param latePlace where the late rule is written, if there is one
 * @param missingIsZero whether somebody on the roster who handed in nothing gets 0, and not no grade
 * @param individualGrades whether Canvas lets the members of a group have different grades
 */
public record PolicySettings(
        Optional<ZoneId> zone,
        Optional<Instant> deadline,
        LatePenaltyRule late,
        int slipDays,
        Optional<FileLine> latePlace,
        boolean lateTakenByLms,
        List<Voided> voided,
        boolean neverLower,
        boolean missingIsZero,
        boolean individualGrades,
        HiddenFeedbackLevel hiddenFeedback) {

    static final PolicySettings NONE = new PolicySettings(
            Optional.empty(),
            Optional.empty(),
            LatePenaltyRule.NONE,
            0,
            Optional.empty(),
            false,
            List.of(),
            false,
            false,
            false,
            HiddenFeedbackLevel.SCORE);

    private static final int MINUTES_IN_A_YEAR = 365 * 24 * 60;

    static PolicySettings read(Path file) {
        YamlNode root = YamlNode.read(file)
                .allowFormat(1)
                .allowKeys(
                        "format",
                        "timeZone",
                        "deadline",
                        "late",
                        "void",
                        "neverLower",
                        "missing",
                        "individualGrades",
                        "hiddenFeedback");
        Optional<ZoneId> zone = root.find("timeZone").map(node -> TimeZoneReader.named(node.text(), placeOf(node)));
        Optional<YamlNode> late = root.find("late");
        LatePenaltyRule rule = late.map(PolicySettings::late).orElse(NONE.late);
        boolean byLms = late.flatMap(node -> node.find("takenBy"))
                .filter(node ->
                        node.oneOf("takenBy", List.of("playmark", "lms")).equals("lms"))
                .isPresent();
        Optional<YamlNode> slip = late.flatMap(node -> node.find("slipDays"));
        int slipDays =
                slip.map(node -> node.integer(0, LatenessFilesReader.MOST_DAYS)).orElse(0);
        if (byLms && slipDays > 0) {
            throw slip.orElseThrow().problem("the LMS would charge for slip days too; let Playmark take the penalty");
        }
        return new PolicySettings(
                zone,
                root.find("deadline").map(node -> new DateTimeReader(zone).deadline(node.text(), placeOf(node))),
                byLms ? new LatePenaltyRule(rule.grace(), 0) : rule,
                slipDays,
                late.map(PolicySettings::placeOf),
                byLms,
                root.find("void")
                        .filter(node -> !node.isBlank())
                        .map(PolicySettings::voided)
                        .orElse(NONE.voided),
                root.find("neverLower").map(YamlNode::bool).orElse(NONE.neverLower),
                root.find("missing")
                        .filter(node ->
                                node.oneOf("missing", List.of("skip", "zero")).equals("zero"))
                        .isPresent(),
                root.find("individualGrades").map(YamlNode::bool).orElse(NONE.individualGrades),
                root.find("hiddenFeedback").map(PolicySettings::hiddenFeedback).orElse(NONE.hiddenFeedback));
    }

    /** Whether lateness can cost points or slip days, so that each submission's time must be known. */
    public boolean needsTimes() {
        return late.charges() || slipDays > 0;
    }

    private static LatePenaltyRule late(YamlNode late) {
        late.allowKeys("graceMinutes", "percentPerDay", "slipDays", "takenBy");
        int minutes = late.find("graceMinutes")
                .map(node -> node.integer(0, MINUTES_IN_A_YEAR))
                .orElse(0);
        double percent = late.find("percentPerDay").map(PolicySettings::percent).orElse(0.0);
        return new LatePenaltyRule(Duration.ofMinutes(minutes), percent);
    }

    private static double percent(YamlNode node) {
        double percent =
                TypedNumberReader.read(node.text().replaceFirst("\\h*%$", ""), "'percentPerDay'", placeOf(node));
        if (percent < 0 || percent > 100) {
            throw node.problem("'percentPerDay' must be from 0 to 100, but is '" + node.text() + "'");
        }
        return percent;
    }

    private static List<Voided> voided(YamlNode checks) {
        if (!checks.isMap()) {
            throw checks.problem(
                    "'void' must give each check a reason, such as {player/walk: The handout was unclear.}");
        }
        return checks.entries().entrySet().stream()
                .map(entry -> voided(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Voided voided(String check, YamlNode reason) {
        if (reason.text().isBlank()) {
            throw reason.problem("'" + check + "' needs a reason; if this is the rest of a reason with a comma, put"
                    + " that reason in quotes");
        }
        return new Voided(placeOf(reason), check, reason.text().strip());
    }

    private static HiddenFeedbackLevel hiddenFeedback(YamlNode node) {
        return HiddenFeedbackLevel.valueOf(
                node.oneOf("hiddenFeedback", List.of("score", "hint", "all")).toUpperCase(Locale.ROOT));
    }

    private static FileLine placeOf(YamlNode node) {
        return new FileLine(node.file(), node.line());
    }

    /** Whether somebody with no submission gets 0, which never replaces what the LMS has in their cell. */
    public boolean givesZero(String lmsCell) {
        return missingIsZero && lmsCell.isEmpty();
    }
}
