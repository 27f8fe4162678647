package playmark.grader.page;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Milestone;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.result.Check;
import playmark.grader.result.Part;

/** A failed scenario, with those that are folded under it. */
record Cause(Failed root, List<Failed> followers) {
    /** A scenario that lost its points. A copy for students has no finding for a hidden one. */
    record Failed(Check check, @Nullable Finding finding, boolean later) {}

    /** Every scenario that did not pass, once, in reading order. */
    static List<Cause> all(Feedback feedback, List<Milestone> milestones) {
        Map<String, Failed> failed = new LinkedHashMap<>();
        for (Finding finding : feedback.findings()) {
            failed.put(finding.check().id(), new Failed(finding.check(), finding, finding.later()));
        }
        Set<String> laterRules = laterRules(feedback.next(), milestones);
        for (Check check : feedback.result().checksOf(Part.BEHAVIOUR)) {
            if (check.status() != Check.Status.PASSED) {
                failed.putIfAbsent(check.id(), new Failed(check, null, laterRules.contains(check.rule())));
            }
        }
        Map<String, Cause> causes = new LinkedHashMap<>();
        for (Failed each : failed.values()) {
            Failed root = rootOf(each, failed);
            Cause cause = causes.computeIfAbsent(root.check().id(), id -> new Cause(root, new ArrayList<>()));
            if (!root.check().equals(each.check())) {
                cause.followers().add(each);
            }
        }
        return List.copyOf(causes.values());
    }

    private static Set<String> laterRules(@Nullable NextMilestone next, List<Milestone> milestones) {
        return milestones.stream()
                .skip(next == null ? milestones.size() : next.number())
                .flatMap(milestone -> milestone.rules().stream())
                .collect(Collectors.toSet());
    }

    /** What is due now is never folded under what is due later. */
    private static Failed rootOf(Failed start, Map<String, Failed> failed) {
        Set<String> seen = new HashSet<>();
        Failed at = start;
        while (seen.add(at.check().id())) {
            Finding finding = at.finding();
            Failed above = finding == null || finding.follows() == null ? null : failed.get(finding.follows());
            if (above == null || (above.later() && !at.later())) {
                return at;
            }
            at = above;
        }
        return start;
    }

    int size() {
        return 1 + followers.size();
    }
}
