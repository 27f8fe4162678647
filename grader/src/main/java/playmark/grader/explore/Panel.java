package playmark.grader.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Variant;
import playmark.grader.grading.Solutions;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Intake;
import playmark.grader.scenario.InlineGame;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Build;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;
import playmark.skeleton.BadLevelException;

/** The solutions that are known to be right: the reference, its tolerated orders, and two mixtures of those. */
final class Panel {
    record Witness(String name, Program program) {}

    private final Assignment assignment;
    private final Workers workers;
    private final List<Subject> subjects;
    private final Map<String, String> sources;
    private final Witness reference;
    private final List<Witness> witnesses = new ArrayList<>();
    private final List<Witness> extremes = new ArrayList<>();

    Panel(Assignment assignment, Workers workers) {
        this.assignment = assignment;
        this.workers = workers;
        this.subjects = Subject.of(assignment.game());
        this.sources = Intake.read(assignment.requireReference()).main();
        this.reference = require("the reference", TextFile.name(assignment.requireReference()), sources);
    }

    List<Subject> subjects() {
        return subjects;
    }

    Program reference() {
        return reference.program;
    }

    /** The reference comes first. The others are built only when a solution has differed from it. */
    List<Witness> all() {
        if (witnesses.isEmpty()) {
            List<Variant> orders = new ArrayList<>(
                    Catalogue.read(assignment.requireReference()).orders());
            witnesses.add(reference);
            extremes.add(reference);
            for (Variant order : orders) {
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
    private void mix(List<Variant> orders) {
        Map<String, String> mixed = sources;
        for (Variant order : orders) {
            mixed = edited(order, mixed).orElse(mixed);
        }
        if (workers.build(mixed, Map.of()) instanceof Build.Built built) {
            var mixture = new Witness("a mixture of tolerated orders", built.program());
            witnesses.add(mixture);
            extremes.add(mixture);
        }
    }

    /** None if an earlier order has changed the code that this one edits. */
    static Optional<Map<String, String>> edited(Variant order, Map<String, String> code) {
        try {
            return Optional.of(order.applyTo(code));
        } catch (InputException clash) {
            return Optional.empty();
        }
    }

    private Witness require(String name, String origin, Map<String, String> code) {
        return new Witness(name, Solutions.build(workers, origin, code));
    }

    /** None if one of its mazes cannot be played. */
    Optional<Script> script(InlineGame game) {
        try {
            return Optional.of(game.script(assignment.defaults()));
        } catch (BadLevelException bad) {
            return Optional.empty();
        }
    }

    List<Trace> replay(Program program, List<Script> scripts) {
        return scripts.isEmpty() ? List.of() : workers.replay(program, assignment.limits(), scripts);
    }

    List<Sight> watch(Program program, List<Script> scripts) {
        List<Trace> traces = replay(program, scripts);
        return IntStream.range(0, scripts.size())
                .mapToObj(i -> Sight.of(traces.get(i), scripts.get(i).inputs().size(), subjects, assignment.game()))
                .toList();
    }

    /** For each script, what each of the witnesses shows. */
    List<List<Sight>> watch(List<Witness> asked, List<Script> scripts) {
        List<List<Sight>> byWitness =
                asked.stream().map(witness -> watch(witness.program, scripts)).toList();
        return IntStream.range(0, scripts.size())
                .mapToObj(i -> byWitness.stream().map(sights -> sights.get(i)).toList())
                .toList();
    }
}
