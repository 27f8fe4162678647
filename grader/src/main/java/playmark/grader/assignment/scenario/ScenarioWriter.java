package playmark.grader.assignment.scenario;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.YamlData;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayScript;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Writes a game as a scenario. */
public final class ScenarioWriter {
    /** The name under which every game is saved. Such a file is never part of a suite, wherever it lies. */
    public static final String LAST_GAME = "last-game.yaml";

    private static final Pattern LINES = Pattern.compile("[!-~][ -~\\n]*");

    private ScenarioWriter() {}

    /**
     * Gives the text of a scenario. A game too long for one is cut, and a comment at the end says where.
     *
     * @param file where the text will be kept
     * @param levels the folder that the script's files came from, or null if it is the assignment's own
     * @param ownFiles whether the files came from no folder, and so go into the text
     * @param script with unscripted dice
     */
    public static String text(Path file, String title, @Nullable Path levels, boolean ownFiles, ReplayScript script) {
        Setup setup = script.setup();
        if (!setup.dice().equals(DiceScript.NONE)) {
            throw new IllegalArgumentException("cannot write scripted dice");
        }
        var text = new StringBuilder("title: " + scalar(title) + "\nseed: " + setup.seed() + "\n");
        text.append(start(setup.level(), setup.lives()));
        text.append(options(setup.options()));
        if (ownFiles) {
            text.append(
                    setup.files().isEmpty()
                            ? "files: {}\n"
                            : section("files", setup.files(), ScenarioWriter::fileText));
        } else if (levels != null) {
            text.append("levels: " + scalar(pathFrom(file, levels)) + "\n");
        }
        return text
                + (script.inputs().isEmpty() ? "steps: []\n" : "steps:\n" + new StepWriter().steps(script.inputs()));
    }

    private static String options(Map<String, String> options) {
        return section("options", options, ScenarioWriter::scalar);
    }

    private static String start(int level, int lives) {
        return "start: {level: " + level + ", lives: " + lives + "}\n";
    }

    /** As a block, if that keeps every character. */
    private static String fileText(String text) {
        if (!LINES.matcher(text).matches()) {
            return YamlNode.quote(text);
        }
        String ending = text.endsWith("\n\n") ? "+" : text.endsWith("\n") ? "" : "-";
        return "|" + ending + "\n" + StringUtils.chomp(text.indent(4));
    }

    /**
     * Gives the text of a scenario on inline mazes, which expects one thing.
     *
     * @param grid whether the game is played on a grid, and not on a free board
     * @param needs the rules that it relies on beside {@code rule}
     * @param within the number of ticks, at the end of the game's input, that the condition has to come true in
     * @param condition in the scenario language, on one line
     */
    public static String text(
            boolean grid,
            String title,
            String rule,
            List<String> needs,
            InlineMazeGame game,
            int within,
            String condition) {
        var text = new StringBuilder("title: " + scalar(title) + "\nrule: " + scalar(rule) + "\n");
        if (!needs.isEmpty()) {
            text.append("needs: ").append(YamlData.flow(needs)).append('\n');
        }
        text.append("seed: ").append(game.seed()).append('\n');
        if (grid || game.level() != 0 || game.lives() != Setup.STARTING_LIVES) {
            text.append(start(game.level(), game.lives()));
        }
        text.append(options(game.options()));
        text.append(section("dice", game.dice(), YamlData::flow));
        if (game.mazes().size() == 1) {
            text.append(grid ? "maze: " : "board: ").append(block(game.mazes().get(0), 2));
        } else if (!game.mazes().isEmpty()) {
            text.append("mazes:\n");
            game.mazes().forEach(maze -> text.append("  - ").append(block(maze, 4)));
        }
        text.append(section("files", game.files(), ScenarioWriter::scalar));
        if (game.mazes().isEmpty() && game.files().isEmpty()) {
            text.append("files: {}\n");
        }
        int window = game.inputs().size() - within;
        var writer = new StepWriter();
        text.append("steps:\n").append(writer.steps(game.inputs().subList(0, window)));
        return text.append(window(writer, game.inputs().subList(window, window + within), condition))
                .toString();
    }

    /** A {@code within} presses nothing, so a window with keys is a span, which leaves out the tick before it. */
    private static String window(StepWriter writer, List<Input> inputs, String condition) {
        if (inputs.isEmpty()) {
            return "  - expect: " + condition + "\n";
        }
        if (writer.isIdle(inputs)) {
            return "  - within: " + inputs.size() + "\n    expect: " + condition + "\n";
        }
        return "  - repeat: 1\n    steps:\n" + writer.steps(inputs).indent(4) + "    sometime: " + condition + "\n";
    }

    private static <T> String section(String key, Map<String, T> entries, Function<T, String> value) {
        var text = new StringBuilder(entries.isEmpty() ? "" : key + ":\n");
        new TreeMap<>(entries)
                .forEach((name, each) -> text.append("  " + scalar(name) + ": " + value.apply(each) + "\n"));
        return text.toString();
    }

    private static String block(String maze, int indent) {
        return (maze.startsWith(" ") ? "|2\n" : "|\n") + maze.indent(indent);
    }

    private static String pathFrom(Path file, Path levels) {
        Path from = real(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Path to = real(levels.toAbsolutePath());
        boolean sameDrive = Objects.equals(from.getRoot(), to.getRoot());
        String path = (sameDrive ? from.relativize(to) : to).toString().replace(File.separatorChar, '/');
        return path.isEmpty() ? "." : path;
    }

    /** A ".." leads out of where a link points, so links are followed as far as the path exists. */
    private static Path real(Path folder) {
        Path parent = folder.getParent();
        if (parent != null && !Files.exists(folder)) {
            return real(parent).resolve(folder.getFileName()).normalize();
        }
        try {
            return folder.toRealPath();
        } catch (IOException unreadable) {
            return folder.normalize();
        }
    }

    /** An editor would take a plain null for no value. */
    private static String scalar(String text) {
        return text.equalsIgnoreCase("null") ? YamlNode.quote(text) : YamlData.flow(text);
    }
}
