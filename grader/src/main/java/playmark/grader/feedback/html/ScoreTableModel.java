package playmark.grader.feedback.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.assignment.HandoutRules;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.HiddenScenarioTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.stage.Ids;

/** Where a student stands: the points by part and by rule, and the next milestone. */
final class ScoreTableModel {
    private ScoreTableModel() {}

    /** One part or one rule. {@code firstLost} links to the first of its checks that lost points, if any did. */
    record Total(
            String name, String wording, String score, String maxScore, int passed, int checks, String firstLost) {}

    static List<Total> byPart(List<ScoredCheck> checks) {
        return totals(checks, check -> Ids.of(check.part().name()), Map.of());
    }

    static List<Total> byRule(List<ScoredCheck> checks, HandoutRules handout) {
        return totals(checks, check -> HiddenScenarioTotal.is(check) ? check.id() : check.rule(), handout.rules());
    }

    static List<Map<String, Boolean>> stages(NextMilestone next) {
        return IntStream.rangeClosed(1, next.milestones())
                .mapToObj(number -> Map.of("done", number < next.number(), "current", number == next.number()))
                .toList();
    }

    private static List<Total> totals(
            List<ScoredCheck> checks, Function<ScoredCheck, String> name, Map<String, String> wording) {
        return checks.stream()
                .filter(check -> check.maxScore() > 0)
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> total(group.getKey(), group.getValue(), wording.getOrDefault(group.getKey(), "")))
                .toList();
    }

    private static Total total(String name, List<ScoredCheck> checks, String wording) {
        List<ScoredCheck> lost = checks.stream()
                .filter(check -> check.status() != ScoredCheck.Status.PASSED)
                .toList();
        return new Total(
                name,
                wording,
                PointsMath.text(PointsMath.sum(checks, ScoredCheck::score)),
                PointsMath.text(PointsMath.sum(checks, ScoredCheck::maxScore)),
                checks.size() - lost.size(),
                checks.size(),
                lost.isEmpty() ? "" : CheckCardModel.link(lost.get(0)));
    }
}
