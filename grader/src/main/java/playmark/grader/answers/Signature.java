package playmark.grader.answers;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import playmark.grader.assignment.Suite;
import playmark.grader.judge.Symptom;
import playmark.grader.trace.Trace;

/** How a solution fails a suite: the symptoms of each scenario that it fails, by the scenario's id. */
record Signature(SortedMap<String, List<Symptom>> failures) {
    static final Signature NONE = new Signature(new TreeMap<>());

    static Signature of(List<Suite.Entry> entries, Map<String, Trace> traces) {
        SortedMap<String, List<Symptom>> failures = new TreeMap<>();
        for (Suite.Entry entry : entries) {
            Trace trace = traces.get(entry.id());
            List<Symptom> symptoms = trace == null ? List.of() : Symptom.all(entry.scenario(), trace);
            if (!symptoms.isEmpty()) {
                failures.put(entry.id(), symptoms);
            }
        }
        return new Signature(failures);
    }

    boolean fails(String scenario) {
        return failures.containsKey(scenario);
    }

    Signature only(Predicate<String> scenarios) {
        SortedMap<String, List<Symptom>> kept = new TreeMap<>(failures);
        kept.keySet().removeIf(scenarios.negate());
        return new Signature(kept);
    }

    List<Symptom> symptoms(String scenario) {
        return failures.getOrDefault(scenario, List.of());
    }

    /** Whether all was well in a scenario until the game stopped. */
    boolean onlyStops(String scenario) {
        return fails(scenario) && symptoms(scenario).get(0).expectation() == Symptom.STOPPED;
    }

    /** Whether both fail a scenario with the same symptoms, from first to last. */
    boolean failsLike(Signature other, String scenario) {
        return includes(other, scenario) && other.includes(this, scenario);
    }

    /** Whether this goes wrong no sooner than the other, and then shows all its symptoms, with or without more. */
    boolean includes(Signature other, String scenario) {
        List<Symptom> mine = symptoms(scenario);
        List<Symptom> theirs = other.symptoms(scenario);
        return !mine.isEmpty()
                && !theirs.isEmpty()
                && together(mine.get(0), theirs.get(0))
                && theirs.stream().allMatch(symptom -> mine.stream().anyMatch(each -> same(symptom, each)));
    }

    private static boolean same(Symptom one, Symptom other) {
        return one.expectation() == other.expectation() && together(one, other) && one.showsTheSameAs(other);
    }

    /** Sound orders move an event by one tick either way. When a fault strikes depends on how the code is built. */
    private static boolean together(Symptom one, Symptom other) {
        return Math.abs(one.tick() - other.tick()) <= 1
                || (one.expectation() == Symptom.STOPPED && other.expectation() == Symptom.STOPPED);
    }
}
