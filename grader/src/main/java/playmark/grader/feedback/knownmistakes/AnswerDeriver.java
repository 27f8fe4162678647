package playmark.grader.feedback.knownmistakes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.EarlierSolution;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.SuiteReplays;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.WorkerSet;

/** Works answers out by playing the reference, the starter and the mistakes, each when it is first needed. */
final class AnswerDeriver implements AnswerSource {
    private static final String REFERENCE = "reference";

    private final ScenarioSuite suite;
    private final Path referenceDir;
    private final @Nullable Path cache;
    private final SharedLazyValue<Map<String, String>> sources = new SharedLazyValue<>();
    private final SharedLazyValue<VariantCatalogue> catalogue = new SharedLazyValue<>();
    private final SharedLazyValue<List<EarlierSolution>> earlier = new SharedLazyValue<>();
    private final SharedLazyValue<String> suiteKey = new SharedLazyValue<>();
    private final Map<String, SharedLazyValue<RecordedAnswerKey>> pieces = new ConcurrentHashMap<>();

    /** With a {@code cache} folder, what is worked out is kept there for later runs. */
    AnswerDeriver(ScenarioSuite suite, @Nullable Path cache) {
        this.suite = suite;
        this.referenceDir = suite.assignment().requireReference();
        this.cache = cache;
    }

    @Override
    public Map<String, PackedReferenceTrace> reference(WorkerSet workers) {
        return piece(TextFileReader.name(referenceDir), REFERENCE, this::sources, workers)
                .reference();
    }

    @Override
    public FailureSignature starter(WorkerSet workers) {
        Path starter = suite.assignment().starter();
        return starter == null
                ? FailureSignature.NONE
                : piece(
                                TextFileReader.name(starter),
                                "starter",
                                () -> SubmissionReader.read(starter).main(),
                                workers)
                        .starter();
    }

    @Override
    public List<MistakeWithSignature> candidates(Predicate<String> rules, WorkerSet workers) {
        VariantCatalogue variants = catalogue.get(() -> suite.assignment().catalogue());
        List<MistakeWithSignature> candidates = new ArrayList<>();
        for (CatalogueMistake mistake : variants.mistakes()) {
            if (rules.test(mistake.rule())) {
                ReferenceVariant variant = mistake.variant();
                var hint = new MistakeHint(variant.id(), variant.title(), mistake.hint());
                candidates.add(new MistakeWithSignature(hint, mistake.rule(), signature(variant, "mistake", workers)));
            }
        }
        if (rules.test(MistakeWithSignature.NO_RULE)) {
            variants.orders()
                    .forEach(order ->
                            candidates.add(MistakeWithSignature.ofSoundOrder(signature(order, "order", workers))));
        }
        // No scenario tells these from the reference.
        candidates.removeIf(candidate -> candidate.signature().failures().isEmpty());
        return candidates;
    }

    @Override
    public Map<String, FailureSignature> earlier(WorkerSet workers) {
        Map<String, FailureSignature> signatures = new TreeMap<>();
        for (EarlierSolution solution : earlier.get(() -> VariantCatalogue.earlier(referenceDir))) {
            signatures.put(
                    solution.title(),
                    piece(solution.file(), "earlier " + solution.title(), solution::sources, workers)
                            .starter());
        }
        return signatures;
    }

    private FailureSignature signature(ReferenceVariant variant, String kind, WorkerSet workers) {
        String origin = variant.edits().get(0).yamlFile();
        return piece(origin, kind + " " + variant.id(), () -> variant.applyTo(sources()), workers)
                .starter();
    }

    private Map<String, String> sources() {
        return sources.get(() -> SubmissionReader.read(referenceDir).main());
    }

    /**
     * What is known of one solution, as a key that has that solution for its starter. Only the reference's has traces.
     *
     * @param origin what an error names
     */
    private RecordedAnswerKey piece(
            String origin, String label, Supplier<Map<String, String>> solution, WorkerSet workers) {
        return pieces.computeIfAbsent(label, unused -> new SharedLazyValue<>()).get(() -> {
            Map<String, String> code = solution.get();
            Optional<Path> file = Optional.ofNullable(cache)
                    .map(folder -> folder.resolve(new ContentHash()
                            .add(suiteKey())
                            .add(label)
                            .add(code)
                            .hex()));
            return file.flatMap(path -> AnswerKeyFile.read(path, suite.entries()))
                    .orElseGet(() -> {
                        Map<String, ReplayTrace> traces =
                                SuiteReplays.byId(workers, PlayableSolutionBuilder.build(workers, origin, code), suite);
                        RecordedAnswerKey key = keyOf(traces, label.equals(REFERENCE));
                        if (traces.values().stream().noneMatch(AnswerDeriver::lostItsWorker)) {
                            file.ifPresent(path -> keep(path, key));
                        }
                        return key;
                    });
        });
    }

    private RecordedAnswerKey keyOf(Map<String, ReplayTrace> traces, boolean isReference) {
        FailureSignature signature = FailureSignature.of(suite.entries(), traces);
        Map<String, PackedReferenceTrace> kept = new TreeMap<>();
        traces.forEach((id, trace) -> {
            // Where the reference itself fails, it is no model of what was expected.
            if (isReference && !signature.fails(id)) {
                kept.put(id, PackedReferenceTrace.of(trace));
            }
        });
        return new RecordedAnswerKey(kept, signature, List.of());
    }

    /** That may be the machine's doing, and so need not happen again. */
    private static boolean lostItsWorker(ReplayTrace trace) {
        ReplayFault fault = trace.fault();
        return fault != null && fault.tick() == ReplayFault.UNKNOWN_TICK;
    }

    private String suiteKey() {
        return suiteKey.get(() -> {
            ContentHash digest = new ContentHash()
                    .add(GameLibrary.codeId())
                    .add(suite.assignment().game().id())
                    .add(suite.assignment().limits().toString());
            suite.entries().forEach(entry -> digest.add(AnswerKeyFile.fingerprint(entry)));
            return digest.hex();
        });
    }

    private void keep(Path file, RecordedAnswerKey key) {
        try {
            AtomicFileWriter.write(file, AnswerKeyFile.write(key, suite.entries()));
        } catch (OutputException ignored) {
            // A full disk, or another run that writes the same file, costs only the time to work it out again.
        }
    }
}
