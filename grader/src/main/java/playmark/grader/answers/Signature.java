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

    /** Whether both fail a scenario with the same symptoms, from first to last. */
    boolean failsLike(Signature other, String scenario) {
        List<Symptom> mine = failures.getOrDefault(scenario, List.of());
        List<Symptom> theirs = other.failures.getOrDefault(scenario, List.of());
        return !mine.isEmpty()
                && mine.size() == theirs.size()
                && mine.stream().allMatch(symptom -> theirs.stream().anyMatch(each -> same(symptom, each)));
    }

    /** Sound orders of a tick move an event by one tick either way. */
    private static boolean same(Symptom one, Symptom other) {
        return one.expectation() == other.expectation()
                && Math.abs(one.tick() - other.tick()) <= 1
                && one.seen().equals(other.seen());
    }
}
