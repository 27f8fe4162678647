package playmark.grader.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Handout;
import playmark.grader.feedback.Feedback;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.stage.Ids;

/** A result as a student reads it in a browser. */
public final class ReportPage {
    /** The file's name. */
    public static final String FILE_NAME = "report.html";

    private static final Page PAGE = new Page(ReportPage.class, "report.mustache", "report.css");

    private ReportPage() {}

    /** Renders a result under a heading that says whose it is. */
    public static String of(Feedback feedback, Assignment assignment, String heading) {
        Result result = feedback.result();
        Handout handout = assignment.handout();
        boolean graded = result.status() == Result.Status.GRADED;
        List<Check> checks = graded ? result.checks() : List.of();
        List<Check> scored =
                checks.stream().filter(check -> check.maxScore() > 0).toList();
        List<Map<String, Object>> failures = checks.stream()
                .filter(check -> check.status() != Check.Status.PASSED)
                .map(check -> failure(check, handout))
                .toList();
        return PAGE.render(
                heading + " – " + result.title(),
                Map.ofEntries(
                        Map.entry("heading", heading),
                        Map.entry("assignment", result.title()),
                        Map.entry("graded", graded),
                        Map.entry("graderError", result.status() == Result.Status.GRADER_ERROR),
                        Map.entry("total", Points.outOf(result.score(), result.maxScore())),
                        Map.entry("message", result.message()),
                        Map.entry("notes", result.notes()),
                        Map.entry(
                                "parts",
                                totals(scored, check -> Ids.of(check.part().name()), Map.of())),
                        Map.entry("rules", totals(scored, Check::rule, handout.rules())),
                        Map.entry("anyFailure", !failures.isEmpty()),
                        Map.entry("failures", failures)));
    }

    private static List<Map<String, Object>> totals(
            List<Check> checks, Function<Check, String> name, Map<String, String> wording) {
        return checks.stream()
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> total(group.getKey(), group.getValue(), wording.getOrDefault(group.getKey(), "")))
                .toList();
    }

    private static Map<String, Object> total(String name, List<Check> checks, String wording) {
        double score = Points.sum(checks, Check::score);
        double maxScore = Points.sum(checks, Check::maxScore);
        return Map.of(
                "name",
                name,
                "wording",
                wording,
                "score",
                Points.text(score),
                "maxScore",
                Points.text(maxScore),
                "full",
                score >= maxScore);
    }

    private static Map<String, Object> failure(Check check, Handout handout) {
        return Map.of(
                "id", check.id(),
                "title", check.title(),
                "advice", check.maxScore() == 0,
                "points", Points.outOf(check.score(), check.maxScore()),
                "why", check.message(),
                "rule", check.rule(),
                "wording", handout.rules().getOrDefault(check.rule(), ""));
    }
}
