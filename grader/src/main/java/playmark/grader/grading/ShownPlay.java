package playmark.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;

/**
 * How a solution played the {@linkplain ScenarioSuite#shownEntries scenarios that its author can see}.
 *
 * @param scripts those that can be played again: each whole, or as far as it was cheap
 * @param whole whether none of them was cut short or left out
 * @param drawnBy for each sprite, the binary names of the classes that drew it
 */
public record ShownPlay(List<ReplayScript> scripts, boolean whole, Map<String, Set<String>> drawnBy) {
    public static ShownPlay of(ScenarioSuite suite, Map<String, ReplayTrace> traces) {
        List<ReplayScript> scripts = new ArrayList<>();
        List<ReplayTrace> shown = new ArrayList<>();
        for (ScenarioSuite.Entry entry : suite.shownEntries()) {
            ReplayTrace trace = Objects.requireNonNull(traces.get(entry.id()));
            shown.add(trace);
            ReplayFault fault = trace.fault();
            ReplayScript script = entry.scenario().asPlayedIn(trace).script();
            if (fault == null || fault.kind() == ReplayFault.Kind.THROWN) {
                scripts.add(script);
            } else if (fault.tick() > 0 && !trace.frames().isEmpty()) {
                scripts.add(script.upTo(fault.tick() - 1));
            }
        }
        return new ShownPlay(
                scripts, shown.stream().allMatch(trace -> trace.fault() == null), CheckScorer.drawnBy(shown));
    }
}
