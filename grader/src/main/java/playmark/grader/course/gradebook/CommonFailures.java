package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;

/** What a class's graded submissions failed in common. Every list has the commonest first. */
final class CommonFailures {
    private final Map<String, ScoredCheck> checks;
    private final List<GradebookRow> graded;

    /** The submissions that share a failure. */
    record Shared<T>(T failure, List<GradebookRow> rows) {}

    CommonFailures(ClassResults results) {
        checks = results.checks().stream()
                .filter(check -> check.maxScore() > 0)
                .collect(
                        Collectors.toMap(ScoredCheck::id, check -> check, (first, again) -> first, LinkedHashMap::new));
        graded = results.rowsThatAre(RawResult.Status.GRADED);
    }

    /** The rules to which causes were put down. Of two that are as common, the one that cost more is first. */
    List<Shared<String>> byCause() {
        return group(row -> row.causes().stream().map(LossCause::rule).distinct()).stream()
                .sorted(Comparator.<Shared<String>>comparingInt(
                                shared -> -shared.rows().size())
                        .thenComparingDouble(shared -> -points(shared)))
                .toList();
    }

    /** What a rule's causes cost the class. */
    static double points(Shared<String> rule) {
        return PointsMath.round(rule.rows().stream()
                .flatMap(row -> row.causesIn(rule.failure()))
                .mapToDouble(LossCause::points)
                .sum());
    }

    /** The known mistakes among a rule's causes. */
    List<Shared<String>> byMistake(String rule) {
        return group(row -> row.causesIn(rule)
                .map(LossCause::mistake)
                .filter(title -> !title.isEmpty())
                .distinct());
    }

    /** Each set of checks that is exactly what two or more submissions failed. */
    List<Shared<List<ScoredCheck>>> bySet() {
        Function<GradebookRow, Stream<List<ScoredCheck>>> set = row -> Stream.of(
                failed(row).sorted(Comparator.comparing(ScoredCheck::id)).toList());
        return group(set).stream()
                .filter(shared -> !shared.failure().isEmpty() && shared.rows().size() > 1)
                .toList();
    }

    private Stream<ScoredCheck> failed(GradebookRow row) {
        return row.failed().stream().flatMap(id -> Stream.ofNullable(checks.get(id)));
    }

    private <T> List<Shared<T>> group(Function<GradebookRow, Stream<T>> failuresOf) {
        Map<T, List<GradebookRow>> groups = new LinkedHashMap<>();
        for (GradebookRow row : graded) {
            failuresOf
                    .apply(row)
                    .forEach(failure -> groups.computeIfAbsent(failure, any -> new ArrayList<>())
                            .add(row));
        }
        return groups.entrySet().stream()
                .map(group -> new Shared<>(group.getKey(), group.getValue()))
                .sorted(Comparator.comparingInt(shared -> -shared.rows().size()))
                .toList();
    }
}
