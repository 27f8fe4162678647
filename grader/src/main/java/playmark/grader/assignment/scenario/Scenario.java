package playmark.grader.assignment.scenario;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.base.trace.ReplayScript;

/**
 * One scenario, with its steps laid out tick by tick.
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
        List<TimedExpectation> expectations) {}
