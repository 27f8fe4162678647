package playmark.grader.assignment.scenario;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.ScriptCursor;

/**
 * One scenario, with its steps laid out tick by tick. Each {@code until} has all the ticks that it may take.
 *
 * @param rule the rule of the handout that it tests
 * @param ruleLine the line that names the rule, or 1 if none does
 * @param needs the other rules that it relies on, each with the line that names it
 * @param script all that a worker may know
 * @param expectations in the order of the steps
 */
public record Scenario(
        String id,
        Path file,
        Game game,
        String title,
        @Nullable String rule,
        int ruleLine,
        Map<String, Integer> needs,
        boolean hidden,
        double weight,
        ReplayScript script,
        List<TimedExpectation> expectations) {

    /** The same with no waits, and with its input and expectations on the ticks that they came to in a replay. */
    public Scenario asPlayedIn(ReplayTrace trace) {
        if (script.waits().isEmpty()) {
            return this;
        }
        ScriptCursor cursor = ScriptCursor.after(script, trace.frames());
        List<TimedExpectation> moved =
                expectations.stream().map(each -> each.moved(cursor::tickOf)).toList();
        return new Scenario(id, file, game, title, rule, ruleLine, needs, hidden, weight, cursor.asPlayed(), moved);
    }

    /** All the other rules that it names, under {@code needs} or in an {@code until}, each with its line. */
    public Map<String, Integer> prerequisites() {
        Map<String, Integer> all = new LinkedHashMap<>(needs);
        expectations.forEach(
                expectation -> expectation.awaitedRule().ifPresent(need -> all.putIfAbsent(need, expectation.line())));
        return all;
    }
}
