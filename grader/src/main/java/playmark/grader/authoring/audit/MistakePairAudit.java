package playmark.grader.authoring.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

/** Makes two mistakes at once, to see whether a student who mends one of them would then score less. */
record MistakePairAudit(Assignment assignment, CompiledReference reference, ScenarioTrial trial) {
    private static final int PAIRS = 200;

    /** A fall of no more than so many points is not counted. */
    private static final double NOTICEABLE = 0.5;

    /** @param dearer the one that costs more by itself */
    private record Pair(PlayedMistake dearer, PlayedMistake cheaper, Map<String, String> sources) {}

    AuditReportSection run(List<PlayedMistake> entries, WorkerPool<WorkerSet> pool) {
        List<Pair> pairs = draw(entries);
        List<OptionalDouble> costs = pool.map(pairs, this::cost);
        List<String> falls = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            costs.get(i).ifPresent(both -> {
                double fall = PointsMath.round(pair.dearer().cost() - both);
                if (fall > NOTICEABLE) {
                    falls.add("with " + pair.dearer().variant().id() + ", mending "
                            + pair.cheaper().variant().id() + " lowers the score by " + PointsMath.text(fall));
                }
            });
        }
        long played = costs.stream().filter(OptionalDouble::isPresent).count();
        String summary =
                "in " + falls.size() + " of " + played + ", mending one lowers the score by more than " + NOTICEABLE;
        double limit = assignment.audit().pairRate();
        List<String> findings = !falls.isEmpty() && falls.size() >= limit * played
                ? List.of(TextFileReader.name(assignment.file()) + ":1: pairRate asks for under "
                        + Phrases.percent(limit))
                : List.of();
        return new AuditReportSection("Pairs of mistakes", summary, falls, findings);
    }

    /** By the assignment's seed, from the pairs whose edits do not clash. */
    private List<Pair> draw(List<PlayedMistake> entries) {
        List<List<PlayedMistake>> all = new ArrayList<>();
        for (int second = 0; second < entries.size(); second++) {
            for (PlayedMistake first : entries.subList(0, second)) {
                all.add(List.of(first, entries.get(second)));
            }
        }
        Collections.shuffle(all, new Random(assignment.defaults().seed()));
        return all.stream()
                .map(two -> pair(two.get(0), two.get(1)))
                .flatMap(Optional::stream)
                .limit(PAIRS)
                .toList();
    }

    private Optional<Pair> pair(PlayedMistake one, PlayedMistake other) {
        return other.variant()
                .applyOnTopOf(one.variant().applyTo(reference.sources()))
                .map(sources ->
                        one.cost() >= other.cost() ? new Pair(one, other, sources) : new Pair(other, one, sources));
    }

    /** There is none if the two do not compile together. */
    private OptionalDouble cost(WorkerSet workers, Pair pair) {
        return workers.build(pair.sources(), Map.of()) instanceof BuildOutcome.Built built
                ? OptionalDouble.of(
                        PointsMath.sum(trial.failedBy(built.program(), workers), ScenarioSuite.Entry::points))
                : OptionalDouble.empty();
    }
}
