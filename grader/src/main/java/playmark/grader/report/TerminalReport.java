package playmark.grader.report;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import playmark.grader.assignment.Handout;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.stage.Ids;

/** A result as a student reads it in a terminal. The score is the last line. */
public final class TerminalReport {
    private static final int WIDTH = 100;

    private final StringBuilder text = new StringBuilder();
    private final Set<String> quoted = new HashSet<>();
    private final Handout handout;

    private TerminalReport(Handout handout) {
        this.handout = handout;
    }

    public static String of(Result result, Handout handout) {
        var report = new TerminalReport(handout);
        report.write(result);
        return PlainText.safe(report.text.toString());
    }

    private void write(Result result) {
        text.append(result.title()).append("\n\n");
        for (String note : result.notes()) {
            text.append(String.join("\n  ", PlainText.wrap("Note: " + note, WIDTH)))
                    .append("\n\n");
        }
        if (result.status() != Result.Status.GRADED) {
            text.append(result.message()).append("\n\n");
            boolean ours = result.status() == Result.Status.GRADER_ERROR;
            text.append(ours ? "No score." : "Ungradable: " + Points.outOf(0, result.maxScore()))
                    .append('\n');
            return;
        }
        result.checks().stream()
                .filter(check -> check.status() != Check.Status.PASSED)
                .forEach(this::failure);
        for (Part part : Part.values()) {
            summary(part, result.checksOf(part));
        }
        text.append("Score: ")
                .append(Points.outOf(result.score(), result.maxScore()))
                .append('\n');
    }

    private void failure(Check check) {
        boolean advice = check.maxScore() == 0;
        text.append(String.format(
                Locale.ROOT,
                "%s %-70s %11s   %s\n",
                advice ? "-" : "✗",
                check.title(),
                advice ? "advice" : Points.outOf(check.score(), check.maxScore()),
                check.id()));
        text.append(check.message().indent(2));
        String wording = handout.rules().get(check.rule());
        if (wording != null && quoted.add(check.rule())) {
            PlainText.wrap("Rule " + check.rule() + ": " + wording, WIDTH).forEach(line -> text.append(line.indent(2)));
        }
        text.append('\n');
    }

    private void summary(Part part, List<Check> checks) {
        List<Check> scored =
                checks.stream().filter(check -> check.maxScore() > 0).toList();
        if (!scored.isEmpty()) {
            text.append(String.format(
                    Locale.ROOT,
                    "  %-10s %13s   %d of %d passed\n",
                    Ids.of(part.name()),
                    Points.outOf(Points.sum(scored, Check::score), Points.sum(scored, Check::maxScore)),
                    scored.stream()
                            .filter(check -> check.status() == Check.Status.PASSED)
                            .count(),
                    scored.size()));
        }
    }
}
