package playmark.grader.feedback.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.assignment.HandoutRules;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.feedback.HiddenScenarioTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.stage.Ids;

/** Where a student stands: the points by part and by rule, and the next milestone. */
final class ScoreTableModel {
    private ScoreTableModel() {}

    record Part(String name, String score, String maxScore) {}

    /**
     * One rule, or all hidden scenarios.
     *
     * @param tally what passed, in words
     * @param firstLost links to the first of its checks that lost points, if any did
     * @param visibleOnly whether it may have lost hidden points that {@code points} leaves out
     */
    record Rule(String name, String wording, String points, String tally, String firstLost, boolean visibleOnly) {}

    static List<Part> byPart(List<ScoredCheck> checks) {
        return groups(checks, check -> Ids.of(check.part().name())).entrySet().stream()
                .map(part -> new Part(
                        part.getKey(),
                        PointsMath.text(PointsMath.sum(part.getValue(), ScoredCheck::score)),
                        PointsMath.text(PointsMath.sum(part.getValue(), ScoredCheck::maxScore))))
                .toList();
    }

    /** Points lost under no named rule put every rule of behaviour in doubt alike, which tells nothing of where. */
    static List<Rule> byRule(List<ScoredCheck> checks, HandoutRules handout) {
        boolean inDoubt = !lostUnderNoRule(checks).isEmpty();
        List<Rule> rules = new ArrayList<>();
        groups(checks, ScoredCheck::rule).forEach((name, group) -> {
            ScoredCheck first = group.get(0);
            if (HiddenScenarioTotal.is(first)) {
                rules.add(0, rule(first.id(), "All hidden scenarios together.", group, false));
            } else {
                boolean visibleOnly = inDoubt && first.part() == RubricPart.BEHAVIOUR;
                rules.add(rule(name, handout.rules().getOrDefault(name, ""), group, visibleOnly));
            }
        });
        return rules;
    }

    /** What hidden scenarios lost if the reader is told only their total, such as {@code 2 points}, or empty. */
    static String lostUnderNoRule(List<ScoredCheck> checks) {
        double lost = PointsMath.sum(
                checks.stream().filter(HiddenScenarioTotal::is).toList(), total -> total.maxScore() - total.score());
        return lost > 0 ? PointsMath.counted(lost) : "";
    }

    static List<Map<String, Boolean>> stages(NextMilestone next) {
        return IntStream.rangeClosed(1, next.milestones())
                .mapToObj(number -> Map.of("done", number < next.number(), "current", number == next.number()))
                .toList();
    }

    private static Map<String, List<ScoredCheck>> groups(List<ScoredCheck> checks, Function<ScoredCheck, String> name) {
        return checks.stream()
                .filter(check -> check.maxScore() > 0)
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    }

    private static Rule rule(String name, String wording, List<ScoredCheck> checks, boolean visibleOnly) {
        String firstLost = checks.stream()
                .filter(check -> check.status() != ScoredCheck.Status.PASSED)
                .findFirst()
                .map(CheckCardModel::link)
                .orElse("");
        return new Rule(name, wording, points(checks), tally(checks, visibleOnly), firstLost, visibleOnly);
    }

    private static String tally(List<ScoredCheck> checks, boolean visibleOnly) {
        List<ScoredCheck> totals =
                checks.stream().filter(HiddenScenarioTotal::isAny).toList();
        List<ScoredCheck> single =
                checks.stream().filter(check -> !totals.contains(check)).toList();
        List<String> sentences = new ArrayList<>();
        if (!single.isEmpty()) {
            long passed = single.stream()
                    .filter(check -> check.status() == ScoredCheck.Status.PASSED)
                    .count();
            String noun = visibleOnly || !totals.isEmpty() ? Phrases.plural(single.size(), " visible scenario") : "";
            sentences.add(passed + " of " + single.size() + noun + " passed.");
        }
        if (!totals.isEmpty()) {
            sentences.add("Hidden scenarios earned " + points(totals) + ".");
        }
        return String.join(" ", sentences);
    }

    private static String points(List<ScoredCheck> checks) {
        return PointsMath.outOf(
                PointsMath.sum(checks, ScoredCheck::score), PointsMath.sum(checks, ScoredCheck::maxScore));
    }
}
