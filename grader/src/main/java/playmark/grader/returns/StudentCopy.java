package playmark.grader.returns;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.HiddenTotal;
import playmark.grader.policy.HiddenFeedback;
import playmark.grader.result.Check;
import playmark.grader.result.Result;

/** Decides what a student may read of a grade. */
final class StudentCopy {
    /** The cause is left out, since it may quote a hidden scenario or a path of the staff's. */
    private static final String OUR_FAULT = "The grader failed, which is not your submission's fault. Tell the staff.";

    private StudentCopy() {}

    static Feedback of(Explained explained, HiddenFeedback shown) {
        Feedback whole = explained.whole();
        Result result = whole.result();
        if (result.status() == Result.Status.GRADER_ERROR) {
            return Feedback.of(
                    new Result(result.title(), result.status(), OUR_FAULT, List.of(), List.of()), whole.revision());
        }
        return switch (shown) {
            case SCORE ->
                adding(
                        explained.visible(),
                        HiddenTotal.of(result.checks()).stream().toList());
            case HINT -> adding(explained.visible(), byRule(whole));
            case ALL -> whole;
        };
    }

    private static Feedback adding(Feedback visible, List<Check> totals) {
        List<Check> checks = new ArrayList<>(visible.result().checks());
        checks.addAll(totals);
        return new Feedback(
                visible.result().with(checks),
                visible.revision(),
                visible.findings(),
                visible.next(),
                visible.classes(),
                visible.sources(),
                visible.tests());
    }

    private static List<Check> byRule(Feedback whole) {
        return whole.result().checks().stream()
                .filter(Check::hidden)
                .collect(Collectors.groupingBy(Check::rule, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(rule -> HiddenTotal.ofRule(rule.getKey(), rule.getValue(), hints(rule.getValue(), whole)))
                .toList();
    }

    /** A hint is the catalogue's own text, so nothing in it comes from a replay. */
    private static String hints(List<Check> hidden, Feedback whole) {
        return whole.findings().stream()
                .filter(finding -> hidden.contains(finding.check()))
                .map(Finding::mistake)
                .filter(Objects::nonNull)
                .map(mistake -> "Hint: " + mistake.hint().strip().replaceAll("\\s+", " "))
                .distinct()
                .collect(Collectors.joining("\n"));
    }
}
