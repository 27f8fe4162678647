package playmark.grader.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.assignment.Handout;
import playmark.grader.feedback.HiddenTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.result.Award;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.stage.Ids;

/** Where a student stands: the points by part and by rule, and the next milestone. */
final class Scores {
    private Scores() {}

    static List<Map<String, Object>> byPart(List<Check> checks) {
        return totals(checks, check -> Ids.of(check.part().name()), Map.of());
    }

    static List<Map<String, Object>> byRule(List<Check> checks, Handout handout) {
        return totals(checks, check -> HiddenTotal.is(check) ? check.id() : check.rule(), handout.rules());
    }

    static Map<String, Object> award(Award award) {
        Double score = award.score();
        return Map.of(
                "student", award.student(),
                "grade", score == null ? "none yet" : Points.outOf(score, award.max()),
                "steps", award.steps(),
                "submission", award.submission(),
                "revision", award.revision());
    }

    static Map<String, Object> milestone(NextMilestone next) {
        List<Map<String, Boolean>> stages = IntStream.rangeClosed(1, next.milestones())
                .mapToObj(number -> Map.of("done", number < next.number(), "current", number == next.number()))
                .toList();
        return Map.of(
                "title", next.title(),
                "several", next.oneOfSeveral(),
                "number", next.number(),
                "milestones", next.milestones(),
                "passed", next.passed(),
                "scenarios", next.scenarios(),
                "met", String.join(" · ", next.met()),
                "stages", stages);
    }

    private static List<Map<String, Object>> totals(
            List<Check> checks, Function<Check, String> name, Map<String, String> wording) {
        return checks.stream()
                .filter(check -> check.maxScore() > 0)
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> total(group.getKey(), group.getValue(), wording.getOrDefault(group.getKey(), "")))
                .toList();
    }

    private static Map<String, Object> total(String name, List<Check> checks, String wording) {
        List<Check> lost = checks.stream()
                .filter(check -> check.status() != Check.Status.PASSED)
                .toList();
        return Map.of(
                "name",
                name,
                "wording",
                wording,
                "score",
                Points.text(Points.sum(checks, Check::score)),
                "maxScore",
                Points.text(Points.sum(checks, Check::maxScore)),
                "passed",
                checks.size() - lost.size(),
                "checks",
                checks.size(),
                "firstLost",
                lost.isEmpty() ? "" : Cards.link(lost.get(0)));
    }
}
