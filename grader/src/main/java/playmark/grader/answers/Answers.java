package playmark.grader.answers;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import playmark.engine.Game;
import playmark.grader.assignment.Rule;
import playmark.grader.assignment.Suite;
import playmark.grader.feedback.KnownMistake;
import playmark.grader.input.InputException;
import playmark.grader.install.BuildId;
import playmark.grader.install.Cache;
import playmark.grader.trace.Trace;
import playmark.grader.worker.WorkerFailure;
import playmark.grader.worker.Workers;

/**
 * What the reference and its known mistakes do in a suite's scenarios. All the jobs of a run share one, and each lends
 * its own workers. Nothing is built until it is needed.
 */
public final class Answers {
    /** The file beside {@code assignment.yaml} that stands in for the reference in a student's kit. */
    public static final String FILE_NAME = "answers.bin";

    private final Suite suite;
    private final Supplier<Source> opener;
    private final Once<Source> source = new Once<>();

    Answers(Suite suite, Supplier<Source> opener) {
        this.suite = suite;
        this.opener = opener;
    }

    /**
     * From the assignment's reference; without one, from {@link #FILE_NAME}; without that, it knows nothing.
     *
     * @throws InputException if that file has a newer format
     */
    public static Answers of(Suite suite) {
        if (suite.assignment().reference() == null) {
            AnswerKey key = KeyFile.read(suite.assignment().folder().resolve(FILE_NAME), suite.entries())
                    .orElse(AnswerKey.EMPTY);
            return new Answers(suite, () -> key);
        }
        // Class folders all have one build id, so nothing would tell what they cached from what older code did.
        return new Answers(
                suite,
                () -> new Derivation(
                        suite, BuildId.namesTheCode() ? Cache.folder().resolve("answers") : null));
    }

    /** The answers for some of this suite's scenarios, which share whatever is read or built with these. */
    public Answers within(Suite part) {
        return new Answers(part, () -> source.get(opener));
    }

    /** The reference's trace of one of the suite's scenarios, without the names of its classes. */
    public Optional<Trace> expected(Suite.Entry entry, Workers workers) {
        try {
            return Optional.ofNullable(source.get(opener).reference(workers).get(entry.id()))
                    .map(Played::trace);
        } catch (InputException | WorkerFailure e) {
            // An explanation is never worth a grade. Recording the answers reports what is wrong with them.
            return Optional.empty();
        }
    }

    /**
     * By the id of a failed scenario, the known mistake that explains it, where one clearly does. Give every trace that
     * there is: the scenarios that pass are evidence too.
     */
    public Map<String, KnownMistake> name(Map<String, Trace> tracesByScenarioId, Workers workers) {
        Signature student = Signature.of(suite.entries(), tracesByScenarioId);
        if (student.failures().isEmpty()) {
            return Map.of();
        }
        try {
            return name(source.get(opener), student, tracesByScenarioId, workers);
        } catch (InputException | WorkerFailure e) {
            return Map.of();
        }
    }

    private Map<String, KnownMistake> name(Source from, Signature student, Map<String, Trace> traces, Workers workers) {
        Map<String, Played> reference = from.reference(workers);
        Set<String> drawn = new HashSet<>();
        traces.values().forEach(trace -> drawn.addAll(trace.drawnBy().keySet()));
        // Nothing waits for a decoration to be written.
        suite.assignment().game().sprites().stream()
                .filter(Game.Look::decoration)
                .forEach(look -> drawn.add(look.id()));
        Map<String, Rule> evidence = new HashMap<>();
        Set<String> broken = new HashSet<>();
        Set<String> inDoubt = new HashSet<>();
        for (Suite.Entry entry : suite.entries()) {
            Played played = reference.get(entry.id());
            boolean failed = student.fails(entry.id());
            // A wrong result where a kind of object is not written yet says nothing about the code that is.
            boolean needsItsObjects = failed && !student.onlyStops(entry.id());
            if (played == null
                    || !traces.containsKey(entry.id())
                    || (needsItsObjects && !drawn.containsAll(played.sprites()))) {
                inDoubt.add(entry.rule().id());
            } else {
                evidence.put(entry.id(), entry.rule());
                if (failed) {
                    broken.add(entry.rule().id());
                }
            }
        }
        Signature seen = student.only(evidence::containsKey);
        // The starter and the rivals can only take a name away, so they are not built until there is one.
        if (new Diagnosis(evidence, seen, Signature.NONE)
                .among(from.suspects(broken::contains, workers))
                .isEmpty()) {
            return Map.of();
        }
        if (!Collections.disjoint(broken, inDoubt)) {
            // In only some of a rule's scenarios, a sound order of play can look just like a mistake.
            inDoubt.add(Suspect.NO_RULE);
        }
        inDoubt.addAll(broken);
        return new Diagnosis(evidence, seen, from.starter(workers)).among(from.suspects(inDoubt::contains, workers));
    }

    /**
     * The content of {@link #FILE_NAME} for a kit. It holds nothing of a hidden scenario or of the reference's code.
     *
     * @throws InputException if the reference, the starter or a mistake cannot be read or built
     */
    public byte[] record(Workers workers) {
        List<Suite.Entry> visible = suite.entries().stream()
                .filter(entry -> !entry.scenario().hidden())
                .toList();
        return record(visible, workers);
    }

    /** The same with the hidden scenarios, for a package that students cannot read. */
    public byte[] recordWhole(Workers workers) {
        return record(suite.entries(), workers);
    }

    private byte[] record(List<Suite.Entry> entries, Workers workers) {
        Source from = source.get(opener);
        return KeyFile.write(
                new AnswerKey(from.reference(workers), from.starter(workers), from.suspects(rule -> true, workers)),
                entries);
    }
}
