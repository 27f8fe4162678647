package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.skeleton.BadLevelException;

/** The solutions that are known to be right: the reference, its tolerated orders, and two mixtures of those. */
final class CorrectSolutions {
    record Witness(String name, RunnableSolution program) {}

    private final Assignment assignment;
    private final WorkerSet workers;
    private final List<ObservedSubject> subjects;
    private final Map<String, String> sources;
    private final Witness reference;
    private final List<Witness> witnesses = new ArrayList<>();
    private final List<Witness> extremes = new ArrayList<>();

    CorrectSolutions(Assignment assignment, WorkerSet workers) {
        this.assignment = assignment;
        this.workers = workers;
        this.subjects = ObservedSubject.of(assignment.game());
        this.sources = SubmissionReader.read(assignment.requireReference()).main();
        this.reference = require("the reference", TextFileReader.name(assignment.requireReference()), sources);
    }

    List<ObservedSubject> subjects() {
        return subjects;
    }

    RunnableSolution reference() {
        return reference.program;
    }

    /** The reference comes first. The others are built only when a solution has differed from it. */
    List<Witness> all() {
        if (witnesses.isEmpty()) {
            List<ReferenceVariant> orders = new ArrayList<>(
                    VariantCatalogue.read(assignment.requireReference()).orders());
            witnesses.add(reference);
            extremes.add(reference);
            for (ReferenceVariant order : orders) {
                String name = "the tolerated order '" + order.title() + "'";
                witnesses.add(require(name, order.edits().get(0).yamlFile(), order.applyTo(sources)));
            }
            if (orders.size() > 1) {
                mix(orders);
                Collections.reverse(orders);
                mix(orders);
            }
        }
        return witnesses;
    }

    /** The reference and the mixtures, which between them disagree wherever most of the orders do. */
    List<Witness> extremes() {
        List<Witness> all = all();
        return extremes.size() > 1 ? extremes : all;
    }

    /** Takes each order whose edits still apply after those before it. */
    private void mix(List<ReferenceVariant> orders) {
        Map<String, String> mixed = sources;
        for (ReferenceVariant order : orders) {
            mixed = edited(order, mixed).orElse(mixed);
        }
        if (workers.build(mixed, Map.of()) instanceof BuildOutcome.Built built) {
            var mixture = new Witness("a mixture of tolerated orders", built.program());
            witnesses.add(mixture);
            extremes.add(mixture);
        }
    }

    /** None if an earlier order has changed the code that this one edits. */
    static Optional<Map<String, String>> edited(ReferenceVariant order, Map<String, String> code) {
        try {
            return Optional.of(order.applyTo(code));
        } catch (InputException clash) {
            return Optional.empty();
        }
    }

    private Witness require(String name, String origin, Map<String, String> code) {
        return new Witness(name, PlayableSolutionBuilder.build(workers, origin, code));
    }

    /** None if one of its mazes cannot be played. */
    Optional<ReplayScript> script(InlineMazeGame game) {
        try {
            return Optional.of(game.script(assignment.defaults()));
        } catch (BadLevelException bad) {
            return Optional.empty();
        }
    }

    List<ReplayTrace> replay(RunnableSolution program, List<ReplayScript> scripts) {
        return scripts.isEmpty() ? List.of() : workers.replay(program, assignment.limits(), scripts);
    }

    List<TraceTable> watch(RunnableSolution program, List<ReplayScript> scripts) {
        List<ReplayTrace> traces = replay(program, scripts);
        return IntStream.range(0, scripts.size())
                .mapToObj(i ->
                        TraceTable.of(traces.get(i), scripts.get(i).inputs().size(), subjects, assignment.game()))
                .toList();
    }

    /** For each script, what each of the witnesses shows. */
    List<List<TraceTable>> watch(List<Witness> asked, List<ReplayScript> scripts) {
        List<List<TraceTable>> byWitness =
                asked.stream().map(witness -> watch(witness.program, scripts)).toList();
        return IntStream.range(0, scripts.size())
                .mapToObj(i -> byWitness.stream().map(sights -> sights.get(i)).toList())
                .toList();
    }
}
