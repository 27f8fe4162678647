package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.base.read.YamlNode;
import playmark.stage.Setup;

/**
 * One kind of generated game.
 *
 * @param source its place in the generator's file
 * @param mazeCounts the numbers of mazes that a game may have
 * @param after what the file after the last maze may hold; with none, there is no such file
 * @param settings a game takes one of each list
 * @param rules the guess at a rule, by subject
 */
record GameFamily(
        YamlNode source,
        List<String> mazes,
        Map<Character, String> legend,
        List<Integer> mazeCounts,
        List<String> after,
        List<List<Setting>> settings,
        List<PlanStep> plan,
        Map<String, String> rules) {
    /** Options and dice that belong together, each with the values that it may take. */
    record Setting(Map<String, List<String>> options, Map<String, List<String>> dice) {}

    /** A game with no input yet. */
    InlineMazeGame deal(Game game, SplittableRandom random) {
        List<String> boards = new ArrayList<>();
        for (int left = pick(mazeCounts, random); left > 0; left--) {
            boards.add(fill(pick(mazes, random), random));
        }
        Map<String, String> options = new TreeMap<>();
        Map<String, List<String>> dice = new TreeMap<>();
        for (List<Setting> choice : settings) {
            Setting setting = pick(choice, random);
            setting.options.forEach((name, values) -> options.put(name, pick(values, random)));
            setting.dice.forEach((name, faces) -> dice.put(name, List.of(pick(faces, random))));
        }
        Map<String, String> files =
                after.isEmpty() ? Map.of() : Map.of(game.levelFileName(boards.size()), pick(after, random));
        return new InlineMazeGame(
                boards,
                boards.isEmpty() && game.optionsInLevels() ? Map.of() : options,
                files,
                0,
                Setup.STARTING_LIVES,
                random.nextInt(1000),
                dice,
                List.of());
    }

    /** A plan with its phrases spelt out. */
    static List<PlanStep> spell(List<PlanStep> plan, SplittableRandom random) {
        List<PlanStep> steps = new ArrayList<>();
        for (PlanStep step : plan) {
            steps.addAll(
                    step instanceof PlanStep.Phrase any ? spell(pick(any.plans(), random), random) : List.of(step));
        }
        return steps;
    }

    private String fill(String template, SplittableRandom random) {
        var maze = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            String squares = legend.getOrDefault(template.charAt(i), template.substring(i, i + 1));
            maze.append(squares.charAt(random.nextInt(squares.length())));
        }
        return maze.toString();
    }

    private static <T> T pick(List<T> values, SplittableRandom random) {
        return values.get(random.nextInt(values.size()));
    }
}
