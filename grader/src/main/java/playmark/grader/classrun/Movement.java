package playmark.grader.classrun;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.result.Stamped;

/** Says how and why a grade moved between two runs. */
final class Movement {
    private static final int MOST_NAMED = 4;

    private Movement() {}

    /** Such as {@code 97.5 -> 100: the assignment changed; now passes a/b}, or nothing if the grade is the same. */
    static Optional<String> between(Stamped before, Stamped after) {
        String from = grade(before.result());
        String to = grade(after.result());
        if (from.equals(to)) {
            return Optional.empty();
        }
        List<String> reasons = new ArrayList<>();
        if (before.result().status() == Result.Status.GRADER_ERROR
                || after.result().status() == Result.Status.GRADER_ERROR) {
            reasons.add("the grader failed in one of the runs");
        } else {
            reasons.add(cause(before, after));
        }
        if (before.result().status() == Result.Status.GRADED && after.result().status() == Result.Status.GRADED) {
            reasons.addAll(differences(before.result(), after.result()));
        }
        return Optional.of(from + " -> " + to + ": " + String.join("; ", reasons));
    }

    private static String grade(Result result) {
        return switch (result.status()) {
            case GRADED -> Points.text(result.score());
            case UNGRADABLE -> "ungradable";
            case GRADER_ERROR -> "no grade";
        };
    }

    private static String cause(Stamped before, Stamped after) {
        boolean sources = !before.stamp().submission().equals(after.stamp().submission());
        boolean assignment = !before.stamp().revision().equals(after.stamp().revision());
        if (sources) {
            return assignment ? "the submission and the assignment changed" : "the submission changed";
        }
        return assignment ? "the assignment changed" : "the grader or its options changed";
    }

    private static List<String> differences(Result before, Result after) {
        Map<String, Check> old = new LinkedHashMap<>();
        before.checks().forEach(check -> old.put(check.id(), check));
        Map<String, List<String>> kinds = new LinkedHashMap<>();
        for (Check check : after.checks()) {
            kind(Optional.ofNullable(old.remove(check.id())), check)
                    .ifPresent(kind -> kinds.computeIfAbsent(kind, any -> new ArrayList<>())
                            .add(check.id()));
        }
        if (!old.isEmpty()) {
            kinds.put("no longer counts", List.copyOf(old.keySet()));
        }
        return kinds.entrySet().stream()
                .map(kind -> kind.getKey() + " " + some(kind.getValue()))
                .toList();
    }

    private static Optional<String> kind(Optional<Check> before, Check after) {
        boolean passes = after.status() == Check.Status.PASSED;
        if (before.isEmpty()) {
            return Optional.of(passes ? "passes the new" : "fails the new");
        }
        if (after.maxScore() > 0 && before.get().status() != after.status()) {
            return Optional.of(passes ? "now passes" : "now fails");
        }
        double lostBefore = Points.round(before.get().maxScore() - before.get().score());
        double lostNow = Points.round(after.maxScore() - after.score());
        return lostBefore == lostNow
                ? Optional.empty()
                : Optional.of(lostNow > lostBefore ? "loses more on" : "loses less on");
    }

    private static String some(List<String> ids) {
        int more = ids.size() - MOST_NAMED;
        return String.join(", ", ids.subList(0, Math.min(MOST_NAMED, ids.size())))
                + (more > 0 ? " and " + more + " more" : "");
    }
}
