package playmark.grader.assignment.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.base.trace.ReplayScript;
import playmark.skeleton.BadLevelException;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * A game as a scenario with inline mazes spells it.
 *
 * @param mazes for {@code level} and those after it
 * @param options those that go over the assignment's
 * @param files taken as they are, beside the mazes
 */
public record InlineMazeGame(
        List<String> mazes,
        Map<String, String> options,
        Map<String, String> files,
        int level,
        int lives,
        long seed,
        Map<String, List<String>> dice,
        List<Input> inputs) {
    public InlineMazeGame withInputs(List<Input> others) {
        return new InlineMazeGame(mazes, options, files, level, lives, seed, dice, List.copyOf(others));
    }

    /** A click counts as one. */
    public int presses() {
        return inputs.stream()
                .mapToInt(input -> input.pressed().size() + (input.clicks() ? 1 : 0))
                .sum();
    }

    /** What a worker is told of this game. */
    public ReplayScript script(ScenarioDefaults defaults) throws BadLevelException {
        Map<String, String> all = new LinkedHashMap<>(defaults.options());
        all.putAll(options);
        Map<String, String> texts = new TreeMap<>(files);
        for (int i = 0; i < mazes.size(); i++) {
            texts.put(defaults.game().levelFileName(level + i), defaults.game().inlineLevel(mazes.get(i), all));
        }
        Map<String, String> beside = defaults.besideLevels(all);
        return new ReplayScript(new Setup(texts, level, lives, seed, new DiceScript(dice, List.of()), beside), inputs);
    }
}
