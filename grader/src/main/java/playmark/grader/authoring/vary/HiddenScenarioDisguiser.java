package playmark.grader.authoring.vary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlData;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.SuiteReplays;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * Redraws the boards, dice and keys of a copy's hidden scenarios. A change is kept only if the reference passes with the
 * same events, and the tolerated orders and the known mistakes of its rule get the verdicts that they got before.
 */
final class HiddenScenarioDisguiser {
    private final Assignment assignment;
    private final WorkerPool<WorkerSet> pool;
    private final SecretDice dice;
    private final ScenarioReader reader;
    private final Map<String, String> sources;
    private final RunnableSolution reference;

    private record Version(String text, Scenario scenario, ReplayTrace trace) {}

    /** The versions of one scenario that suit the reference, the original first. */
    private static final class History {
        private final List<Version> versions = new ArrayList<>();
        private final Set<ScenarioDisguise> tried = new HashSet<>();
        private boolean hasFixedDisguise;

        Version last() {
            return versions.get(versions.size() - 1);
        }

        /** The original, the mildest disguise and the fullest. */
        List<Version> candidates() {
            return IntStream.of(0, Math.min(1, versions.size() - 1), versions.size() - 1)
                    .distinct()
                    .mapToObj(versions::get)
                    .toList();
        }
    }

    /** A variant of the reference, and the rules in whose scenarios it is a witness. */
    private record Witness(ReferenceVariant variant, Predicate<String> rules) {}

    HiddenScenarioDisguiser(Assignment assignment, WorkerPool<WorkerSet> pool, SecretDice dice) {
        this.assignment = assignment;
        this.pool = pool;
        this.dice = dice;
        this.reader = new ScenarioReader(assignment.defaults());
        this.sources = SubmissionReader.read(assignment.requireReference()).main();
        this.reference = PlayableSolutionBuilder.build(pool.first(), "the reference", sources);
    }

    /** Gives how many got more than a new seed. */
    int disguise(List<Scenario> hidden, List<ScenarioDisguise> disguises) {
        List<History> all = new ArrayList<>();
        Iterator<ReplayTrace> traces = play(pool.first(), reference, hidden).iterator();
        for (Scenario scenario : hidden) {
            var history = new History();
            history.versions.add(new Version(TextFileReader.read(scenario.file()), scenario, traces.next()));
            all.add(history);
        }
        for (boolean again : List.of(false, true)) {
            for (int number = 0; number < disguises.size(); number++) {
                tryOn(all, disguises.get(number), number, again);
            }
        }
        Set<Scenario> unfair = changedVerdicts(all);
        int disguised = 0;
        for (History history : all) {
            Version kept = history.candidates().stream()
                    .filter(version -> !unfair.contains(version.scenario))
                    .reduce((milder, fuller) -> fuller)
                    .orElseThrow();
            disguised += kept.text.equals(history.versions.get(0).text) ? 0 : 1;
            // The audit holds every verdict to be the same under any seed.
            Map<String, Object> data = dataOf(kept);
            Object steps = Objects.requireNonNull(data.remove("steps"));
            data.put("seed", dice.forPurpose("seed " + kept.scenario.id()).nextInt(Integer.MAX_VALUE));
            data.put("steps", steps);
            AtomicFileWriter.write(kept.scenario.file(), YamlData.text(data));
        }
        return disguised;
    }

    /** A fixed disguise is for half of the scenarios at first, and then for those that still have none. */
    private void tryOn(List<History> all, ScenarioDisguise disguise, int number, boolean again) {
        Map<History, String> texts = new LinkedHashMap<>();
        for (History history : all) {
            Random chance = dice.forPurpose(
                    "disguise " + number + " " + history.last().scenario.id());
            boolean wanted = again ? !history.hasFixedDisguise : !disguise.isFixed() || chance.nextBoolean();
            if (wanted && history.tried.add(disguise)) {
                Map<String, Object> data = dataOf(history.last());
                disguise.apply(data, history.last().trace, chance);
                texts.put(history, YamlData.text(data));
            }
        }
        Map<History, Scenario> changed = new LinkedHashMap<>();
        texts.forEach((history, text) -> read(history.last().scenario, text)
                .filter(scenario ->
                        !scenario.script().equals(history.last().scenario.script()))
                .ifPresent(scenario -> changed.put(history, scenario)));
        Iterator<ReplayTrace> traces =
                play(pool.first(), reference, List.copyOf(changed.values())).iterator();
        changed.forEach((history, scenario) -> {
            ReplayTrace trace = traces.next();
            if (ScenarioJudge.judge(scenario, trace).isEmpty() && TraceEvents.areAlike(trace, history.last().trace)) {
                history.versions.add(new Version(Objects.requireNonNull(texts.get(history)), scenario, trace));
                history.hasFixedDisguise |= disguise.isFixed();
            }
        });
    }

    /** The candidates on which some witness fares otherwise than on their original. */
    private Set<Scenario> changedVerdicts(List<History> all) {
        VariantCatalogue catalogue = assignment.catalogue();
        List<Witness> witnesses = Stream.concat(
                        catalogue.orders().stream().map(order -> new Witness(order, rule -> true)),
                        catalogue.mistakes().stream()
                                .map(mistake -> new Witness(mistake.variant(), mistake.rule()::equals)))
                .toList();
        Set<Scenario> changed = Collections.newSetFromMap(new IdentityHashMap<>());
        pool.map(witnesses, (workers, witness) -> changedVerdicts(all, witness, workers))
                .forEach(changed::addAll);
        return changed;
    }

    private List<Scenario> changedVerdicts(List<History> all, Witness witness, WorkerSet workers) {
        List<List<Scenario>> asked = all.stream()
                .filter(history -> history.versions.size() > 1
                        && witness.rules.test(
                                String.valueOf(history.last().scenario.rule())))
                .map(history ->
                        history.candidates().stream().map(Version::scenario).toList())
                .toList();
        if (asked.isEmpty()) {
            return List.of();
        }
        RunnableSolution program =
                PlayableSolutionBuilder.build(workers, witness.variant.place(), witness.variant.applyTo(sources));
        Iterator<ReplayTrace> traces = play(
                        workers, program, asked.stream().flatMap(List::stream).toList())
                .iterator();
        List<Scenario> changed = new ArrayList<>();
        for (List<Scenario> versions : asked) {
            boolean failed = ScenarioJudge.judge(versions.get(0), traces.next()).isPresent();
            for (Scenario version : versions.subList(1, versions.size())) {
                if (ScenarioJudge.judge(version, traces.next()).isPresent() != failed) {
                    changed.add(version);
                }
            }
        }
        return changed;
    }

    private static Map<String, Object> dataOf(Version version) {
        return YamlData.of(YamlNode.parse(version.scenario.id(), version.text));
    }

    private Optional<Scenario> read(Scenario original, String text) {
        try {
            return Optional.of(reader.read(original.file(), original.id(), YamlNode.parse(original.id(), text)));
        } catch (InputException doesNotSuitIt) {
            return Optional.empty();
        }
    }

    private List<ReplayTrace> play(WorkerSet workers, RunnableSolution program, List<Scenario> scenarios) {
        return SuiteReplays.of(workers, program, assignment.limits(), scenarios);
    }
}
