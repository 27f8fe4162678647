package playmark.grader.gradebook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.result.Check;
import playmark.grader.result.Result;

/** What a class's graded submissions failed in common. Every list has the commonest first. */
final class Failures {
    private final Map<String, Check> checks;
    private final List<Row> graded;

    /** The submissions that share a failure. */
    record Shared<T>(T failure, List<Row> rows) {}

    Failures(ClassResults results) {
        checks = results.checks().stream()
                .filter(check -> check.maxScore() > 0)
                .collect(Collectors.toMap(Check::id, check -> check, (first, again) -> first, LinkedHashMap::new));
        graded = results.rowsThatAre(Result.Status.GRADED);
    }

    /** Every scored rule, with the submissions that failed any check of it. */
    List<Shared<String>> byRule() {
        return group(
                checks.values().stream().map(Check::rule),
                row -> failed(row).map(Check::rule).distinct());
    }

    List<Shared<Check>> byCheck() {
        return group(Stream.empty(), this::failed);
    }

    /** Each set of checks that is exactly what two or more submissions failed. */
    List<Shared<List<Check>>> bySet() {
        Function<Row, Stream<List<Check>>> set = row ->
                Stream.of(failed(row).sorted(Comparator.comparing(Check::id)).toList());
        return group(Stream.empty(), set).stream()
                .filter(shared -> !shared.failure().isEmpty() && shared.rows().size() > 1)
                .toList();
    }

    private Stream<Check> failed(Row row) {
        return row.failed().stream().flatMap(id -> Stream.ofNullable(checks.get(id)));
    }

    private <T> List<Shared<T>> group(Stream<T> always, Function<Row, Stream<T>> failuresOf) {
        Map<T, List<Row>> groups = new LinkedHashMap<>();
        always.forEach(failure -> groups.put(failure, new ArrayList<>()));
        for (Row row : graded) {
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
