package playmark.grader.policy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playmark.grader.input.YamlNode;
import playmark.grader.lateness.LatePolicy;
import playmark.grader.policy.Policy.Voided;

/**
 * What policy.yaml says.
 *
 * @param deadline takes the place of the assignment's or the milestone's
 * @param late costs nothing if the LMS takes the penalty
 * @param latePlace where the late rule is written, if there is one
 * @param missingIsZero whether somebody on the roster who handed in nothing gets 0, and not no grade
 * @param individualGrades whether Canvas lets the members of a group have different grades
 */
public record Settings(
        Optional<ZoneId> zone,
        Optional<Instant> deadline,
        LatePolicy late,
        Optional<Place> latePlace,
        boolean lateTakenByLms,
        List<Voided> voided,
        boolean neverLower,
        boolean missingIsZero,
        boolean individualGrades,
        HiddenFeedback hiddenFeedback) {

    static final Settings NONE = new Settings(
            Optional.empty(),
            Optional.empty(),
            LatePolicy.NONE,
            Optional.empty(),
            false,
            List.of(),
            false,
            false,
            false,
            HiddenFeedback.SCORE);

    private static final int MINUTES_IN_A_YEAR = 365 * 24 * 60;

    static Settings read(Path file) {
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
        Optional<ZoneId> zone = root.find("timeZone").map(node -> Zones.named(node.text(), placeOf(node)));
        Optional<YamlNode> late = root.find("late");
        LatePolicy rule = late.map(Settings::late).orElse(NONE.late);
        boolean byLms = late.flatMap(node -> node.find("takenBy"))
                .filter(node ->
                        node.oneOf("takenBy", List.of("playmark", "lms")).equals("lms"))
                .isPresent();
        return new Settings(
                zone,
                root.find("deadline").map(node -> new Dates(zone).deadline(node.text(), placeOf(node))),
                byLms ? new LatePolicy(rule.grace(), 0) : rule,
                late.map(Settings::placeOf),
                byLms,
                root.find("void")
                        .filter(node -> !node.isBlank())
                        .map(Settings::voided)
                        .orElse(NONE.voided),
                root.find("neverLower").map(YamlNode::bool).orElse(NONE.neverLower),
                root.find("missing")
                        .filter(node ->
                                node.oneOf("missing", List.of("skip", "zero")).equals("zero"))
                        .isPresent(),
                root.find("individualGrades").map(YamlNode::bool).orElse(NONE.individualGrades),
                root.find("hiddenFeedback").map(Settings::hiddenFeedback).orElse(NONE.hiddenFeedback));
    }

    private static LatePolicy late(YamlNode late) {
        late.allowKeys("graceMinutes", "percentPerDay", "takenBy");
        int minutes = late.find("graceMinutes")
                .map(node -> node.integer(0, MINUTES_IN_A_YEAR))
                .orElse(0);
        double percent = late.find("percentPerDay").map(Settings::percent).orElse(0.0);
        return new LatePolicy(Duration.ofMinutes(minutes), percent);
    }

    private static double percent(YamlNode node) {
        double percent = Numbers.read(node.text().replaceFirst("\\h*%$", ""), "'percentPerDay'", placeOf(node));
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

    private static HiddenFeedback hiddenFeedback(YamlNode node) {
        return HiddenFeedback.valueOf(
                node.oneOf("hiddenFeedback", List.of("score", "hint", "all")).toUpperCase(Locale.ROOT));
    }

    private static Place placeOf(YamlNode node) {
        return new Place(node.file(), node.line());
    }
}
