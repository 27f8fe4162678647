package playmark.grader.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.PolicyStep;

/** Says how and why a grade moved between two runs. */
final class GradeChangeExplainer {
    private static final int MOST_NAMED = 4;

    private GradeChangeExplainer() {}

    /**
     * Such as {@code 97.5 -> 100: the assignment changed; now passes a/b}, or nothing if the grade is the same.
     *
     * @param folder holds the result that counts now, and the one that it replaced; null if nothing was handed in
     */
    static Optional<String> between(RecordedGrade before, RecordedGrade after, @Nullable SubmissionFolder folder) {
        if (before.isSameGrade(after)) {
            return Optional.empty();
        }
        return Optional.of(
                before.grade() + " -> " + after.grade() + ": " + String.join("; ", reasons(before, after, folder)));
    }

    private static List<String> reasons(RecordedGrade before, RecordedGrade after, @Nullable SubmissionFolder folder) {
        if (before.score() == null || after.score() == null) {
            return List.of(withoutScore(before, after));
        }
        List<String> policy = new ArrayList<>();
        after.rules().stream()
                .filter(rule -> count(after, rule) > count(before, rule))
                .forEach(rule -> policy.add("now " + rule.words()));
        before.rules().stream()
                .filter(rule -> count(after, rule) < count(before, rule))
                .forEach(rule -> policy.add("no longer " + rule.words()));
        List<String> reasons = new ArrayList<>();
        boolean earnedMoved = !Objects.equals(before.earned(), after.earned()) || before.status() != after.status();
        boolean patchMoved = before.has(PolicyStep.Kind.PATCH) != after.has(PolicyStep.Kind.PATCH);
        if (policy.isEmpty() || (earnedMoved && !patchMoved)) {
            reasons.add(cause(before, after));
            if (folder != null) {
                reasons.addAll(differences(folder));
            }
        } else if (!before.stamp().submission().equals(after.stamp().submission())) {
            reasons.add(cause(before, after));
        }
        if (!policy.isEmpty()) {
            reasons.add("by the policy, "
                    + String.join(", ", policy.stream().distinct().toList()));
        }
        return reasons;
    }

    private static int count(RecordedGrade grade, PolicyStep rule) {
        return Collections.frequency(grade.rules(), rule);
    }

    private static String withoutScore(RecordedGrade before, RecordedGrade after) {
        boolean now = after.score() == null;
        return switch ((now ? after : before).status()) {
            case HELD -> now ? "something needs settling" : "it is settled";
            case EXCUSED -> now ? "excused" : "no longer excused";
            case MISSING ->
                now
                        ? "missing work gets no grade"
                        : after.status() == FinalGrade.Status.MISSING
                                ? "missing work gets 0"
                                : "there is a submission now";
            default -> "the grader failed in one of the runs";
        };
    }

    private static String cause(RecordedGrade before, RecordedGrade after) {
        if ((before.status() == FinalGrade.Status.MISSING) != (after.status() == FinalGrade.Status.MISSING)) {
            return after.status() == FinalGrade.Status.MISSING
                    ? "there is no submission now"
                    : "there is a submission now";
        }
        boolean sources = !before.stamp().submission().equals(after.stamp().submission());
        boolean assignment = !before.stamp().revision().equals(after.stamp().revision());
        if (sources) {
            return assignment ? "the submission and the assignment changed" : "the submission changed";
        }
        if (assignment) {
            return "the assignment changed";
        }
        return after.has(PolicyStep.Kind.PATCH)
                ? "the patched copy or the grader changed"
                : "the grader or its options changed";
    }

    private static List<String> differences(SubmissionFolder folder) {
        return graded(folder.replaced())
                .flatMap(before -> graded(folder.current()).map(after -> differences(before, after)))
                .orElse(List.of());
    }

    private static Optional<RawResult> graded(Optional<StoredResult> stamped) {
        return stamped.map(StoredResult::result).filter(result -> result.status() == RawResult.Status.GRADED);
    }

    private static List<String> differences(RawResult before, RawResult after) {
        Map<String, ScoredCheck> old = new LinkedHashMap<>();
        before.checks().forEach(check -> old.put(check.id(), check));
        Map<String, List<String>> kinds = new LinkedHashMap<>();
        for (ScoredCheck check : after.checks()) {
            kind(Optional.ofNullable(old.remove(check.id())), check)
                    .ifPresent(kind -> kinds.computeIfAbsent(kind, any -> new ArrayList<>())
                            .add(check.id()));
        }
        if (!old.isEmpty()) {
            kinds.put("no longer counts", List.copyOf(old.keySet()));
        }
        return kinds.entrySet().stream()
                .map(kind -> kind.getKey() + " " + Phrases.list(kind.getValue(), MOST_NAMED))
                .toList();
    }

    private static Optional<String> kind(Optional<ScoredCheck> before, ScoredCheck after) {
        boolean passes = after.status() == ScoredCheck.Status.PASSED;
        if (before.isEmpty()) {
            return Optional.of(passes ? "passes the new" : "fails the new");
        }
        // The tests part is scaled by behaviour, so its status can change although no test has.
        if (after.maxScore() > 0
                && after.part() != RubricPart.TESTS
                && before.get().status() != after.status()) {
            return Optional.of(passes ? "now passes" : "now fails");
        }
        double lostBefore =
                PointsMath.round(before.get().maxScore() - before.get().score());
        double lostNow = PointsMath.round(after.maxScore() - after.score());
        return lostBefore == lostNow
                ? Optional.empty()
                : Optional.of(lostNow > lostBefore ? "loses more on" : "loses less on");
    }
}
