package playmark.grader.feedback.mistakes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.install.BuildId;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.WorkerSet;

/** Works answers out by playing the reference, the starter and the mistakes, each when it is first needed. */
final class AnswerDeriver implements AnswerSource {
    private final ScenarioSuite suite;
    private final Path referenceDir;
    private final @Nullable Path cache;
    private final SharedLazyValue<Map<String, String>> sources = new SharedLazyValue<>();
    private final SharedLazyValue<VariantCatalogue> catalogue = new SharedLazyValue<>();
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
        return piece(TextFileReader.name(referenceDir), "reference", this::sources, workers, traces -> {
                    Map<String, PackedReferenceTrace> played = new TreeMap<>();
                    FailureSignature own = FailureSignature.of(suite.entries(), traces);
                    // Where the reference itself fails, it is no model of what was expected.
                    traces.forEach((id, trace) -> {
                        if (!own.fails(id)) {
                            played.put(id, PackedReferenceTrace.of(trace));
                        }
                    });
                    return new RecordedAnswerKey(played, FailureSignature.NONE, List.of());
                })
                .reference();
    }

    @Override
    public FailureSignature starter(WorkerSet workers) {
        Path starter = suite.assignment().starter();
        if (starter == null) {
            return FailureSignature.NONE;
        }
        return piece(
                        TextFileReader.name(starter),
                        "starter",
                        () -> SubmissionReader.read(starter).main(),
                        workers,
                        traces -> new RecordedAnswerKey(
                                Map.of(), FailureSignature.of(suite.entries(), traces), List.of()))
                .starter();
    }

    @Override
    public List<MistakeWithSignature> suspects(Predicate<String> rules, WorkerSet workers) {
        VariantCatalogue variants = catalogue.get(() -> VariantCatalogue.read(referenceDir));
        List<MistakeWithSignature> suspects = new ArrayList<>();
        for (CatalogueMistake mistake : variants.mistakes()) {
            if (rules.test(mistake.rule())) {
                ReferenceVariant variant = mistake.variant();
                var known = new MistakeHint(variant.id(), variant.title(), mistake.hint());
                suspects.addAll(suspect(
                        variant,
                        known + mistake.rule(),
                        workers,
                        seen -> new MistakeWithSignature(known, mistake.rule(), seen)));
            }
        }
        if (rules.test(MistakeWithSignature.NO_RULE)) {
            for (ReferenceVariant order : variants.orders()) {
                suspects.addAll(suspect(order, "order " + order.id(), workers, MistakeWithSignature::innocent));
            }
        }
        return suspects;
    }

    /** None if no scenario tells the variant from the reference. */
    private List<MistakeWithSignature> suspect(
            ReferenceVariant variant,
            String label,
            WorkerSet workers,
            Function<FailureSignature, MistakeWithSignature> maker) {
        return piece(variant.edits().get(0).yamlFile(), label, () -> variant.applyTo(sources()), workers, traces -> {
                    FailureSignature signature = FailureSignature.of(suite.entries(), traces);
                    List<MistakeWithSignature> caught =
                            signature.failures().isEmpty() ? List.of() : List.of(maker.apply(signature));
                    return new RecordedAnswerKey(Map.of(), FailureSignature.NONE, caught);
                })
                .suspects();
    }

    private Map<String, String> sources() {
        return sources.get(() -> SubmissionReader.read(referenceDir).main());
    }

    /** What one solution's traces teach. Errors name {@code origin}; {@code label} is all else that the lesson holds. */
    private RecordedAnswerKey piece(
            String origin,
            String label,
            Supplier<Map<String, String>> solution,
            WorkerSet workers,
            Function<Map<String, ReplayTrace>, RecordedAnswerKey> lesson) {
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
                        Map<String, ReplayTrace> traces = play(origin, code, workers);
                        RecordedAnswerKey key = lesson.apply(traces);
                        if (traces.values().stream().noneMatch(AnswerDeriver::lostItsWorker)) {
                            file.ifPresent(path -> keep(path, key));
                        }
                        return key;
                    });
        });
    }

    /** That may be the machine's doing, and so need not happen again. */
    private static boolean lostItsWorker(ReplayTrace trace) {
        ReplayFault fault = trace.fault();
        return fault != null && fault.tick() == ReplayFault.UNKNOWN_TICK;
    }

    private String suiteKey() {
        return suiteKey.get(() -> {
            ContentHash digest = new ContentHash()
                    .add(BuildId.get())
                    .add(suite.assignment().game().id())
                    .add(suite.assignment().limits().toString());
            suite.entries().forEach(entry -> digest.add(AnswerKeyFile.fingerprint(entry)));
            return digest.hex();
        });
    }

    private Map<String, ReplayTrace> play(String origin, Map<String, String> code, WorkerSet workers) {
        List<ReplayTrace> traces = workers.replay(
                PlayableSolutionBuilder.build(workers, origin, code),
                suite.assignment().limits(),
                suite.entries().stream().map(entry -> entry.scenario().script()).toList());
        Map<String, ReplayTrace> byId = new HashMap<>();
        for (int i = 0; i < traces.size(); i++) {
            byId.put(suite.entries().get(i).id(), traces.get(i));
        }
        return byId;
    }

    private void keep(Path file, RecordedAnswerKey key) {
        try {
            AtomicFileWriter.write(file, AnswerKeyFile.write(key, suite.entries()));
        } catch (OutputException ignored) {
            // A full disk, or another run that writes the same file, costs only the time to work it out again.
        }
    }
}
