package playmark.grader.authoring.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.feedback.HiddenScenarioTotal;

/**
 * A grade with its explanations, split by who may read them before grades are published.
 *
 * @param open the checks that are not hidden, explained without the help of any that is
 * @param hidden the hidden scenarios
 * @param testsAtHome the tests part as the kit gives it, if its real score depends on hidden scenarios
 */
public record PlatformResult(
        RawResult result,
        String revision,
        List<Row> open,
        List<Row> hidden,
        @Nullable Row testsAtHome) {
    /** The cause is left out, since it may quote a hidden scenario. */
    static final String OUR_FAULT = "The grader failed. This is not your submission's fault, and it is not your grade."
            + " Submit again, and tell the course staff if it happens twice.";

    static final int LONGEST_TEXT = 16_000;

    /** A check, and why it failed, in plain text. */
    public record Row(ScoredCheck check, String explanation) {
        String name() {
            return TerminalSafeText.safe(check.title() + " (" + check.id() + ")");
        }

        String points() {
            return PointsMath.outOf(check.score(), check.maxScore());
        }

        boolean passed() {
            return check.status() == ScoredCheck.Status.PASSED;
        }
    }

    /** What stands until a run has a grade. */
    static PlatformResult crashed() {
        return withoutRows(new RawResult("", RawResult.Status.GRADER_ERROR, OUR_FAULT, List.of(), List.of()), "");
    }

    static PlatformResult withoutRows(RawResult result, String revision) {
        return new PlatformResult(result, revision, List.of(), List.of(), null);
    }

    boolean isOurFault() {
        return result.status() == RawResult.Status.GRADER_ERROR;
    }

    /** What a student reads first. It gives away no score. */
    String summary() {
        if (isOurFault()) {
            return OUR_FAULT;
        }
        List<String> paragraphs = new ArrayList<>(List.of(result.title() + " (revision " + revision + ")"));
        if (!result.message().isEmpty()) {
            paragraphs.add(result.message());
        }
        result.notes().forEach(note -> paragraphs.add("Note: " + note));
        return clipped(String.join("\n\n", paragraphs), LONGEST_TEXT);
    }

    /** For staff who try a package: each row that lost points, the hidden ones too, and the score. */
    public String digest() {
        var text = new StringBuilder(summary()).append("\n");
        Stream.concat(open.stream(), hidden.stream())
                .filter(row -> !row.passed())
                .forEach(row -> text.append(
                        "  " + row.name() + (hidden.contains(row) ? ", hidden" : "") + "   " + row.points() + "\n"));
        return text + "Score: " + PointsMath.outOf(result.score(), result.maxScore()) + "\n";
    }

    /** All hidden scenarios as one line, for platforms that show the total at once. */
    Optional<Row> hiddenAsOne() {
        return HiddenScenarioTotal.of(hidden.stream().map(Row::check).toList()).map(check -> new Row(check, ""));
    }

    static String clipped(String text, int most) {
        String safe = TerminalSafeText.safe(text);
        if (safe.codePointCount(0, safe.length()) <= most) {
            return safe;
        }
        return safe.substring(0, safe.offsetByCodePoints(0, most))
                + "\n[Cut short. The kit's grade command shows more.]";
    }
}
