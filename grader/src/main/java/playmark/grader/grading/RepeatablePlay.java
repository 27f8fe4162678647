package playmark.grader.grading;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * How a solution played some scenarios, in a form in which it can be made to play them again.
 *
 * @param scripts by scenario id, those that can be: each whole, or as far as it was cheap
 * @param planned the same with their waits, which is how they are profiled
 * @param whole whether none of them was cut short or left out
 * @param drawnBy for each sprite, the binary names of the classes that drew it
 */
public record RepeatablePlay(
        Map<String, ReplayScript> scripts,
        List<ReplayScript> planned,
        String scriptsHash,
        boolean whole,
        Map<String, Set<String>> drawnBy) {
    public static RepeatablePlay of(List<ScenarioSuite.Entry> entries, Map<String, ReplayTrace> traces) {
        Map<String, ReplayScript> scripts = new LinkedHashMap<>();
        List<ReplayScript> planned = new ArrayList<>();
        List<ReplayTrace> played = new ArrayList<>();
        var hash = new ContentHash();
        for (ScenarioSuite.Entry entry : entries) {
            ReplayTrace trace = Objects.requireNonNull(traces.get(entry.id()));
            played.add(trace);
            hash.add(entry.scriptHash());
            ReplayFault fault = trace.fault();
            if (trace.endedByItself()
                    || (fault != null && fault.tick() > 0 && !trace.frames().isEmpty())) {
                UnaryOperator<ReplayScript> cheapPart =
                        script -> fault == null || trace.endedByItself() ? script : script.upTo(fault.tick() - 1);
                scripts.put(
                        entry.id(),
                        cheapPart.apply(entry.scenario().asPlayedIn(trace).script()));
                planned.add(cheapPart.apply(entry.scenario().script()));
            }
        }
        return new RepeatablePlay(
                scripts,
                List.copyOf(planned),
                hash.hex(),
                played.stream().allMatch(trace -> trace.fault() == null),
                CheckScorer.drawnBy(played));
    }

    public List<ReplayScript> inOrder() {
        return List.copyOf(scripts.values());
    }

    /** What runs in these scripts. The cache is that of the submission whose game this is. */
    public PlayProfile profile(
            RunnableSolution program,
            Map<String, String> sources,
            WorkLimits limits,
            WorkerSet workers,
            WorkerAnswerCache cache) {
        return cache.findOrAsk(
                profileKey(sources, limits), PlayProfile.class, () -> workers.profile(program, limits, planned));
    }

    String profileKey(Map<String, String> sources, WorkLimits limits) {
        return "profile "
                + new ContentHash()
                        .add(sources)
                        .add(limits.toString())
                        .add(scriptsHash)
                        .hex();
    }
}
