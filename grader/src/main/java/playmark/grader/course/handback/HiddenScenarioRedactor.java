package playmark.grader.course.handback;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.policy.HiddenFeedbackLevel;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.HiddenScenarioTotal;

/** Decides what a student may read of a grade. */
final class HiddenScenarioRedactor {
    /** The cause is left out, since it may quote a hidden scenario or a path of the staff's. */
    private static final String OUR_FAULT = "The grader failed, which is not your submission's fault. Tell the staff.";

    private HiddenScenarioRedactor() {}

    static ExplainedResult of(ExplainedResultViews explained, HiddenFeedbackLevel shown) {
        ExplainedResult whole = explained.whole();
        RawResult result = whole.result();
        if (result.status() == RawResult.Status.GRADER_ERROR) {
            return ExplainedResult.of(
                    new RawResult(result.title(), result.status(), OUR_FAULT, List.of(), List.of()), whole.revision());
        }
        return switch (shown) {
            case SCORE ->
                adding(
                        explained.visible(),
                        HiddenScenarioTotal.of(result.checks()).stream().toList());
            case HINT -> adding(explained.visible(), byRule(whole));
            case ALL -> whole;
        };
    }

    private static ExplainedResult adding(ExplainedResult visible, List<ScoredCheck> totals) {
        List<ScoredCheck> checks = new ArrayList<>(visible.result().checks());
        checks.addAll(totals);
        return new ExplainedResult(
                visible.result().with(checks),
                visible.revision(),
                visible.findings(),
                visible.causes(),
                visible.next(),
                visible.classes(),
                visible.sources(),
                visible.tests());
    }

    private static List<ScoredCheck> byRule(ExplainedResult whole) {
        return whole.result().checks().stream()
                .filter(ScoredCheck::hidden)
                .collect(Collectors.groupingBy(ScoredCheck::rule, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(rule -> HiddenScenarioTotal.ofRule(rule.getKey(), rule.getValue(), hints(rule.getValue(), whole)))
                .toList();
    }

    /** A hint is the catalogue's own text, so nothing in it comes from a replay. */
    private static String hints(List<ScoredCheck> hidden, ExplainedResult whole) {
        return whole.findings().stream()
                .filter(finding -> hidden.contains(finding.check()))
                .map(ExplainedFailure::mistake)
                .filter(Objects::nonNull)
                .map(mistake -> "Hint: " + mistake.hint().strip().replaceAll("\\s+", " "))
                .distinct()
                .collect(Collectors.joining("\n"));
    }
}
