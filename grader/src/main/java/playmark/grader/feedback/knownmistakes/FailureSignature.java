package playmark.grader.feedback.knownmistakes;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.judge.FailureSymptom;

/** How a solution fails a suite: the symptoms of each scenario that it fails, by the scenario's id. */
record FailureSignature(SortedMap<String, List<FailureSymptom>> failures) {
    static final FailureSignature NONE = new FailureSignature(new TreeMap<>());

    static FailureSignature of(List<ScenarioSuite.Entry> entries, Map<String, ReplayTrace> traces) {
        SortedMap<String, List<FailureSymptom>> failures = new TreeMap<>();
        for (ScenarioSuite.Entry entry : entries) {
            ReplayTrace trace = traces.get(entry.id());
            List<FailureSymptom> symptoms = trace == null ? List.of() : FailureSymptom.all(entry.scenario(), trace);
            if (!symptoms.isEmpty()) {
                failures.put(entry.id(), symptoms);
            }
        }
        return new FailureSignature(failures);
    }

    boolean fails(String scenario) {
        return failures.containsKey(scenario);
    }

    FailureSignature only(Predicate<String> scenarios) {
        SortedMap<String, List<FailureSymptom>> kept = new TreeMap<>(failures);
        kept.keySet().removeIf(scenarios.negate());
        return new FailureSignature(kept);
    }

    List<FailureSymptom> symptoms(String scenario) {
        return failures.getOrDefault(scenario, List.of());
    }

    /** Whether all was well in a scenario until the game stopped. */
    boolean onlyStops(String scenario) {
        return fails(scenario) && symptoms(scenario).get(0).expectation() == FailureSymptom.STOPPED;
    }

    /** Whether both fail a scenario with the same symptoms, from first to last. */
    boolean failsLike(FailureSignature other, String scenario) {
        return includes(other, scenario) && other.includes(this, scenario);
    }

    /** Whether this goes wrong no sooner than the other, and then shows all its symptoms, with or without more. */
    boolean includes(FailureSignature other, String scenario) {
        List<FailureSymptom> mine = symptoms(scenario);
        List<FailureSymptom> theirs = other.symptoms(scenario);
        return !mine.isEmpty()
                && !theirs.isEmpty()
                && together(mine.get(0), theirs.get(0))
                && theirs.stream().allMatch(symptom -> mine.stream().anyMatch(each -> same(symptom, each)));
    }

    private static boolean same(FailureSymptom one, FailureSymptom other) {
        return one.expectation() == other.expectation()
                && together(one, other)
                && one.seen().matches(other.seen());
    }

    /** Sound orders move an event by one tick either way. When a fault strikes depends on how the code is built. */
    private static boolean together(FailureSymptom one, FailureSymptom other) {
        return Math.abs(one.tick() - other.tick()) <= 1
                || (one.expectation() == FailureSymptom.STOPPED && other.expectation() == FailureSymptom.STOPPED);
    }
}
