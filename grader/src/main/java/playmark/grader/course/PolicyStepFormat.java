package playmark.grader.course;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.finalgrade.PolicyStep;
import playmark.stage.Ids;

/** The policy's steps as the history's {@code policy} column holds them: {@code kind|amount|subject|reason}. */
final class PolicyStepFormat {
    private static final String AMOUNT = "([-+]?[0-9]{1,12}(?:\\.[0-9]+)?)";
    private static final Pattern STEP =
            Pattern.compile("(?s)([a-z]+)\\|" + AMOUNT + "\\|((?:[^|%]|%\\p{XDigit}{2})*+)\\|(.*)");

    // Format 1 held sentences. These are the ones that it wrote, whatever a report says today.
    private static final Pattern OLD_PRICED =
            Pattern.compile("(?s)(patch penalty|adjustment)(?: \\((.*)\\))? " + AMOUNT);
    private static final Pattern OLD_LATE = Pattern.compile("(?s)([0-9]+) days? late " + AMOUNT + "%");
    private static final Pattern OLD_VOIDED = Pattern.compile("(?s)(.+?) voided(?: \\((.*)\\))?");
    private static final String OLD_FLOOR = "not below the grade released earlier";

    private PolicyStepFormat() {}

    static String text(PolicyStep step) {
        return String.join(
                "|",
                Ids.of(step.kind().name()),
                PointsMath.text(step.amount()),
                URLEncoder.encode(step.subject(), StandardCharsets.UTF_8).replace("%2F", "/"),
                step.reason());
    }

    /** Reads one step of a row, in the format that the row's first cell names. */
    static PolicyStep read(String text, CsvRow row) {
        return (row.cell(0).equals("1") ? migrated(text) : current(text))
                .orElseThrow(() -> row.problem("'" + text + "' is not a step of the policy"));
    }

    private static Optional<PolicyStep> current(String text) {
        return match(STEP, text)
                .flatMap(step -> Stream.of(PolicyStep.Kind.values())
                        .filter(kind -> Ids.of(kind.name()).equals(step.group(1)))
                        .filter(kind -> (kind != PolicyStep.Kind.LATE && kind != PolicyStep.Kind.SLIP)
                                || step.group(3).matches("[0-9]{1,9}"))
                        .findFirst()
                        .map(kind -> new PolicyStep(
                                kind,
                                URLDecoder.decode(step.group(3), StandardCharsets.UTF_8),
                                Double.parseDouble(step.group(2)),
                                step.group(4))));
    }

    private static Optional<PolicyStep> migrated(String sentence) {
        return match(OLD_PRICED, sentence)
                .map(old -> new PolicyStep(
                        old.group(1).equals("adjustment") ? PolicyStep.Kind.ADJUSTMENT : PolicyStep.Kind.PATCH,
                        "",
                        Double.parseDouble(old.group(3)),
                        Objects.toString(old.group(2), "")))
                .or(() -> match(OLD_LATE, sentence)
                        .map(old -> new PolicyStep(
                                PolicyStep.Kind.LATE, old.group(1), Double.parseDouble(old.group(2)), "")))
                .or(() -> match(OLD_VOIDED, sentence)
                        .map(old -> new PolicyStep(
                                PolicyStep.Kind.VOIDED, old.group(1), 0, Objects.toString(old.group(2), ""))))
                .or(() -> Optional.of(new PolicyStep(PolicyStep.Kind.FLOOR, "", 0, ""))
                        .filter(floor -> sentence.equals(OLD_FLOOR)));
    }

    private static Optional<Matcher> match(Pattern pattern, String text) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::matches);
    }
}
