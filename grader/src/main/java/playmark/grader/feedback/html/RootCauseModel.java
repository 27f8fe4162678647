package playmark.grader.feedback.html;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.NextMilestone;

/** A failed scenario, with those that are folded under it. */
record RootCauseModel(Failed root, List<Failed> followers) {
    /** A scenario that lost its points. A copy for students has no finding for a hidden one. */
    record Failed(ScoredCheck check, @Nullable ExplainedFailure finding, boolean later) {}

    /** Every scenario that did not pass, once, in reading order. */
    static List<RootCauseModel> all(ExplainedResult feedback) {
        Map<String, Failed> failed = new LinkedHashMap<>();
        for (ExplainedFailure finding : feedback.findings()) {
            failed.put(finding.check().id(), new Failed(finding.check(), finding, finding.later()));
        }
        NextMilestone next = feedback.next();
        Set<String> laterRules = next == null ? Set.of() : next.laterRules();
        for (ScoredCheck check : feedback.result().checksOf(RubricPart.BEHAVIOUR)) {
            if (check.status() != ScoredCheck.Status.PASSED) {
                failed.putIfAbsent(check.id(), new Failed(check, null, laterRules.contains(check.rule())));
            }
        }
        Map<String, RootCauseModel> causes = new LinkedHashMap<>();
        for (Failed each : failed.values()) {
            Failed root = rootOf(each, failed);
            RootCauseModel cause =
                    causes.computeIfAbsent(root.check().id(), id -> new RootCauseModel(root, new ArrayList<>()));
            if (!root.check().equals(each.check())) {
                cause.followers().add(each);
            }
        }
        return List.copyOf(causes.values());
    }

    /** What is due now is never folded under what is due later. */
    private static Failed rootOf(Failed start, Map<String, Failed> failed) {
        Set<String> seen = new HashSet<>();
        Failed at = start;
        while (seen.add(at.check().id())) {
            ExplainedFailure finding = at.finding();
            Failed above = finding == null || finding.follows() == null ? null : failed.get(finding.follows());
            if (above == null || (above.later() && !at.later())) {
                return at;
            }
            at = above;
        }
        return start;
    }

    Stream<ScoredCheck> checks() {
        return Stream.concat(Stream.of(root), followers.stream()).map(Failed::check);
    }
}
