package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.assignment.variants.ReferenceVariant;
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

    /**
     * A game, and what a solution shows in it.
     *
     * @param witnesses what the reference shows and then, if the solution differs from that, what the others do
     */
    record Comparison(InlineMazeGame game, List<TraceTable> witnesses, TraceTable seen) {
        boolean differs() {
            return !seen.matches(witnesses.get(0));
        }
    }

    private final Assignment assignment;
    private final WorkerSet workers;
    private final List<ObservedSubject> subjects;
    private final Map<String, String> sources;
    private final Witness reference;
    private final List<Witness> witnesses = new ArrayList<>();
    private final List<Witness> mostDifferent = new ArrayList<>();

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
            List<ReferenceVariant> orders =
                    new ArrayList<>(assignment.catalogue().orders());
            witnesses.add(reference);
            mostDifferent.add(reference);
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
    List<Witness> mostDifferent() {
        List<Witness> all = all();
        return mostDifferent.size() > 1 ? mostDifferent : all;
    }

    /** Takes each order whose edits still apply after those before it. */
    private void mix(List<ReferenceVariant> orders) {
        Map<String, String> mixed = sources;
        for (ReferenceVariant order : orders) {
            mixed = order.applyOnTopOf(mixed).orElse(mixed);
        }
        if (workers.build(mixed, Map.of()) instanceof BuildOutcome.Built built) {
            var mixture = new Witness("a mixture of tolerated orders", built.program());
            witnesses.add(mixture);
            mostDifferent.add(mixture);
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

    private List<TraceTable> watch(RunnableSolution program, List<InlineMazeGame> games) {
        List<ReplayScript> scripts =
                games.stream().map(game -> script(game).orElseThrow()).toList();
        List<ReplayTrace> traces = replay(program, scripts);
        return IntStream.range(0, scripts.size())
                .mapToObj(i ->
                        TraceTable.of(traces.get(i), scripts.get(i).inputs().size(), subjects, assignment.game()))
                .toList();
    }

    /** Plays those of the games that can be played. The witnesses, the reference first, are asked for only if needed. */
    List<Comparison> compare(List<InlineMazeGame> tried, RunnableSolution solution, Supplier<List<Witness>> asked) {
        List<InlineMazeGame> games =
                tried.stream().filter(game -> script(game).isPresent()).toList();
        List<TraceTable> seen = watch(solution, games);
        List<TraceTable> expected = watch(reference(), games);
        List<Comparison> all = IntStream.range(0, games.size())
                .mapToObj(i -> new Comparison(games.get(i), new ArrayList<>(List.of(expected.get(i))), seen.get(i)))
                .toList();
        List<Comparison> differing = all.stream().filter(Comparison::differs).toList();
        if (!differing.isEmpty()) {
            asked.get().stream().skip(1).forEach(witness -> addWitness(witness, differing));
        }
        return all;
    }

    private void addWitness(Witness witness, List<Comparison> compared) {
        List<InlineMazeGame> games = compared.stream().map(Comparison::game).toList();
        Iterator<TraceTable> tables = watch(witness.program, games).iterator();
        compared.forEach(each -> each.witnesses.add(tables.next()));
    }

    /** The game up to its first fault, if it has one. */
    Optional<FailingGame> failing(Comparison compared) {
        return BehaviourDifference.find(subjects, compared.witnesses, compared.seen)
                .map(difference -> {
                    InlineMazeGame cut =
                            compared.game.withInputs(compared.game.inputs().subList(0, difference.last()));
                    return new FailingGame(cut, difference, compared.witnesses, compared.seen);
                });
    }
}
