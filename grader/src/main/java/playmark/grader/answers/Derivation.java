package playmark.grader.answers;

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
import playmark.grader.assignment.Suite;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.catalogue.Variant;
import playmark.grader.feedback.KnownMistake;
import playmark.grader.grading.Solutions;
import playmark.grader.input.Digest;
import playmark.grader.input.TextFile;
import playmark.grader.install.BuildId;
import playmark.grader.intake.Intake;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Workers;

/** Works answers out by playing the reference, the starter and the mistakes, each when it is first needed. */
final class Derivation implements Source {
    private final Suite suite;
    private final Path referenceDir;
    private final @Nullable Path cache;
    private final Once<Map<String, String>> sources = new Once<>();
    private final Once<Catalogue> catalogue = new Once<>();
    private final Once<String> suiteKey = new Once<>();
    private final Map<String, Once<AnswerKey>> pieces = new ConcurrentHashMap<>();

    /** With a {@code cache} folder, what is worked out is kept there for later runs. */
    Derivation(Suite suite, @Nullable Path cache) {
        this.suite = suite;
        this.referenceDir = suite.assignment().requireReference();
        this.cache = cache;
    }

    @Override
    public Map<String, Played> reference(Workers workers) {
        return piece(TextFile.name(referenceDir), "reference", this::sources, workers, traces -> {
                    Map<String, Played> played = new TreeMap<>();
                    Signature own = Signature.of(suite.entries(), traces);
                    // Where the reference itself fails, it is no model of what was expected.
                    traces.forEach((id, trace) -> {
                        if (!own.fails(id)) {
                            played.put(id, Played.of(trace));
                        }
                    });
                    return new AnswerKey(played, Signature.NONE, List.of());
                })
                .reference();
    }

    @Override
    public Signature starter(Workers workers) {
        Path starter = suite.assignment().starter();
        if (starter == null) {
            return Signature.NONE;
        }
        return piece(
                        TextFile.name(starter),
                        "starter",
                        () -> Intake.read(starter).main(),
                        workers,
                        traces -> new AnswerKey(Map.of(), Signature.of(suite.entries(), traces), List.of()))
                .starter();
    }

    @Override
    public List<Suspect> suspects(Predicate<String> rules, Workers workers) {
        Catalogue variants = catalogue.get(() -> Catalogue.read(referenceDir));
        List<Suspect> suspects = new ArrayList<>();
        for (Mistake mistake : variants.mistakes()) {
            if (rules.test(mistake.rule())) {
                Variant variant = mistake.variant();
                var known = new KnownMistake(variant.id(), variant.title(), mistake.hint());
                suspects.addAll(suspect(
                        variant, known + mistake.rule(), workers, seen -> new Suspect(known, mistake.rule(), seen)));
            }
        }
        if (rules.test(Suspect.NO_RULE)) {
            for (Variant order : variants.orders()) {
                suspects.addAll(suspect(order, "order " + order.id(), workers, Suspect::innocent));
            }
        }
        return suspects;
    }

    /** None if no scenario tells the variant from the reference. */
    private List<Suspect> suspect(Variant variant, String label, Workers workers, Function<Signature, Suspect> maker) {
        return piece(variant.edits().get(0).yamlFile(), label, () -> variant.applyTo(sources()), workers, traces -> {
                    Signature signature = Signature.of(suite.entries(), traces);
                    List<Suspect> caught = signature.failures().isEmpty() ? List.of() : List.of(maker.apply(signature));
                    return new AnswerKey(Map.of(), Signature.NONE, caught);
                })
                .suspects();
    }

    private Map<String, String> sources() {
        return sources.get(() -> Intake.read(referenceDir).main());
    }

    /** What one solution's traces teach. Errors name {@code origin}; {@code label} is all else that the lesson holds. */
    private AnswerKey piece(
            String origin,
            String label,
            Supplier<Map<String, String>> solution,
            Workers workers,
            Function<Map<String, Trace>, AnswerKey> lesson) {
        return pieces.computeIfAbsent(label, unused -> new Once<>()).get(() -> {
            Map<String, String> code = solution.get();
            Optional<Path> file = Optional.ofNullable(cache)
                    .map(folder -> folder.resolve(
                            new Digest().add(suiteKey()).add(label).add(code).hex()));
            return file.flatMap(path -> KeyFile.read(path, suite.entries())).orElseGet(() -> {
                Map<String, Trace> traces = play(origin, code, workers);
                AnswerKey key = lesson.apply(traces);
                if (traces.values().stream().noneMatch(Derivation::lostItsWorker)) {
                    file.ifPresent(path -> keep(path, key));
                }
                return key;
            });
        });
    }

    /** That may be the machine's doing, and so need not happen again. */
    private static boolean lostItsWorker(Trace trace) {
        Fault fault = trace.fault();
        return fault != null && fault.tick() == Fault.UNKNOWN_TICK;
    }

    private String suiteKey() {
        return suiteKey.get(() -> {
            Digest digest = new Digest()
                    .add(BuildId.get())
                    .add(suite.assignment().game().id())
                    .add(suite.assignment().limits().toString());
            suite.entries().forEach(entry -> digest.add(KeyFile.fingerprint(entry)));
            return digest.hex();
        });
    }

    private Map<String, Trace> play(String origin, Map<String, String> code, Workers workers) {
        List<Trace> traces = workers.replay(
                Solutions.build(workers, origin, code),
                suite.assignment().limits(),
                suite.entries().stream().map(entry -> entry.scenario().script()).toList());
        Map<String, Trace> byId = new HashMap<>();
        for (int i = 0; i < traces.size(); i++) {
            byId.put(suite.entries().get(i).id(), traces.get(i));
        }
        return byId;
    }

    private void keep(Path file, AnswerKey key) {
        try {
            AtomicFile.write(file, KeyFile.write(key, suite.entries()));
        } catch (OutputException ignored) {
            // A full disk, or another run that writes the same file, costs only the time to work it out again.
        }
    }
}
