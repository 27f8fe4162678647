package playmark.grader.feedback.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.assignment.HandoutRules;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.HiddenScenarioTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.stage.Ids;

/** Where a student stands: the points by part and by rule, and the next milestone. */
final class ScoreTableModel {
    private ScoreTableModel() {}

    static List<Map<String, Object>> byPart(List<ScoredCheck> checks) {
        return totals(checks, check -> Ids.of(check.part().name()), Map.of());
    }

    static List<Map<String, Object>> byRule(List<ScoredCheck> checks, HandoutRules handout) {
        return totals(checks, check -> HiddenScenarioTotal.is(check) ? check.id() : check.rule(), handout.rules());
    }

    static Map<String, Object> award(FinalGradeNotice award) {
        Double score = award.score();
        return Map.of(
                "student", award.student(),
                "grade", score == null ? "none yet" : PointsMath.outOf(score, award.max()),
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
            List<ScoredCheck> checks, Function<ScoredCheck, String> name, Map<String, String> wording) {
        return checks.stream()
                .filter(check -> check.maxScore() > 0)
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> total(group.getKey(), group.getValue(), wording.getOrDefault(group.getKey(), "")))
                .toList();
    }

    private static Map<String, Object> total(String name, List<ScoredCheck> checks, String wording) {
        List<ScoredCheck> lost = checks.stream()
                .filter(check -> check.status() != ScoredCheck.Status.PASSED)
                .toList();
        return Map.of(
                "name",
                name,
                "wording",
                wording,
                "score",
                PointsMath.text(PointsMath.sum(checks, ScoredCheck::score)),
                "maxScore",
                PointsMath.text(PointsMath.sum(checks, ScoredCheck::maxScore)),
                "passed",
                checks.size() - lost.size(),
                "checks",
                checks.size(),
                "firstLost",
                lost.isEmpty() ? "" : CheckCardModel.link(lost.get(0)));
    }
}
