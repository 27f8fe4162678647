package playmark.grader.feedback.knownmistakes;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import playmark.grader.assignment.HandoutRule;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.BuildId;
import playmark.grader.base.install.CacheFolder;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.Decorations;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.OldWorkEvidence;
import playmark.grader.sandbox.worker.WorkerFailureException;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * What the reference and its known mistakes do in a suite's scenarios. All the jobs of a run share one, and each lends
 * its own workers. Nothing is built until it is needed.
 */
public final class ReferenceAnswers {
    /** The file beside {@code assignment.yaml} that stands in for the reference in a student's kit. */
    public static final String FILE_NAME = "answers.bin";

    private final ScenarioSuite suite;
    private final Supplier<AnswerSource> opener;
    private final SharedLazyValue<AnswerSource> source = new SharedLazyValue<>();

    ReferenceAnswers(ScenarioSuite suite, Supplier<AnswerSource> opener) {
        this.suite = suite;
        this.opener = opener;
    }

    /**
     * From the assignment's reference; without one, from {@link #FILE_NAME}; without that, it knows nothing.
     *
     * @throws InputException if that file has a newer format
     */
    public static ReferenceAnswers of(ScenarioSuite suite) {
        if (suite.assignment().reference() == null) {
            RecordedAnswerKey key = AnswerKeyFile.read(
                            suite.assignment().folder().resolve(FILE_NAME), suite.entries())
                    .orElse(RecordedAnswerKey.EMPTY);
            return new ReferenceAnswers(suite, () -> key);
        }
        // Class folders all have one build id, so nothing would tell what they cached from what older code did.
        return new ReferenceAnswers(
                suite,
                () -> new AnswerDeriver(
                        suite, BuildId.namesTheCode() ? CacheFolder.folder().resolve("answers") : null));
    }

    /** The answers for some of this suite's scenarios, which share whatever is read or built with these. */
    public ReferenceAnswers within(ScenarioSuite part) {
        return new ReferenceAnswers(part, () -> source.get(opener));
    }

    /** The reference's trace of one of the suite's scenarios, without the names of its classes. */
    public Optional<ReplayTrace> expected(ScenarioSuite.Entry entry, WorkerSet workers) {
        try {
            return Optional.ofNullable(source.get(opener).reference(workers).get(entry.id()))
                    .map(PackedReferenceTrace::trace);
        } catch (InputException | WorkerFailureException e) {
            // An explanation is never worth a grade. Recording the answers reports what is wrong with them.
            return Optional.empty();
        }
    }

    /**
     * By the id of a failed scenario, the known mistake that explains it, where one clearly does. Give every trace that
     * there is: the scenarios that pass are evidence too.
     */
    public Map<String, MistakeHint> name(Map<String, ReplayTrace> tracesByScenarioId, WorkerSet workers) {
        FailureSignature student = FailureSignature.of(suite.entries(), tracesByScenarioId);
        if (student.failures().isEmpty()) {
            return Map.of();
        }
        try {
            return name(source.get(opener), student, tracesByScenarioId, workers);
        } catch (InputException | WorkerFailureException e) {
            return Map.of();
        }
    }

    private Map<String, MistakeHint> name(
            AnswerSource from, FailureSignature student, Map<String, ReplayTrace> traces, WorkerSet workers) {
        Map<String, PackedReferenceTrace> reference = from.reference(workers);
        Set<String> drawn = new HashSet<>();
        traces.values().forEach(trace -> drawn.addAll(trace.drawnBy().keySet()));
        // Nothing waits for a decoration to be written.
        drawn.addAll(Decorations.of(suite.assignment().game()).sprites());
        Map<String, HandoutRule> evidence = new HashMap<>();
        Set<String> broken = new HashSet<>();
        Set<String> inDoubt = new HashSet<>();
        for (ScenarioSuite.Entry entry : suite.entries()) {
            PackedReferenceTrace played = reference.get(entry.id());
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
        FailureSignature seen = student.only(evidence::containsKey);
        // The starter and the rivals can only take a name away, so they are not built until there is one.
        if (new MistakeMatcher(evidence, seen, FailureSignature.NONE)
                .among(from.candidates(broken::contains, workers))
                .isEmpty()) {
            return Map.of();
        }
        if (!Collections.disjoint(broken, inDoubt)) {
            // In only some of a rule's scenarios, a sound order of play can look just like a mistake.
            inDoubt.add(MistakeWithSignature.NO_RULE);
        }
        inDoubt.addAll(broken);
        return new MistakeMatcher(evidence, seen, from.starter(workers))
                .among(from.candidates(inDoubt::contains, workers));
    }

    /** The earlier rules that a submission follows in the greatest share of their differences, if it follows any. */
    public Optional<OldWorkEvidence> oldWork(Map<String, ReplayTrace> tracesByScenarioId, WorkerSet workers) {
        AnswerSource from = source.get(opener);
        Map<String, FailureSignature> earlier = from.earlier(workers);
        if (earlier.isEmpty()) {
            return Optional.empty();
        }
        var matcher = new OldWorkMatcher(
                suite, FailureSignature.of(suite.entries(), tracesByScenarioId), from.starter(workers));
        return earlier.entrySet().stream()
                .flatMap(solution -> matcher.match(solution.getKey(), solution.getValue()).stream())
                .max(Comparator.comparingDouble(
                        found -> (double) found.scenarios().size() / found.differing()));
    }

    /**
     * The content of {@link #FILE_NAME} for a kit. It holds nothing of a hidden scenario or of the reference's code.
     *
     * @throws InputException if the reference, the starter or a mistake cannot be read or built
     */
    public byte[] record(WorkerSet workers) {
        List<ScenarioSuite.Entry> visible = suite.visibleEntries();
        return record(visible, workers);
    }

    /** The same with the hidden scenarios, for a package that students cannot read. */
    public byte[] recordWhole(WorkerSet workers) {
        return record(suite.entries(), workers);
    }

    private byte[] record(List<ScenarioSuite.Entry> entries, WorkerSet workers) {
        AnswerSource from = source.get(opener);
        return AnswerKeyFile.write(
                new RecordedAnswerKey(
                        from.reference(workers), from.starter(workers), from.candidates(rule -> true, workers)),
                entries);
    }
}
