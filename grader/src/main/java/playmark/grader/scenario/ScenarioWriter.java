package playmark.grader.scenario;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.TextFile;
import playmark.grader.trace.Script;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Writes a game as a scenario. */
public final class ScenarioWriter {
    /** The name under which every game is saved. Such a file is never part of a suite, wherever it lies. */
    public static final String LAST_GAME = "last-game.yaml";

    private static final int KEYS_A_LINE = 12;
    private static final int MOST_STEP_BYTES = TextFile.LIMIT - (64 << 10);
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null)$)[A-Za-z.][\\w ,./()-]*(?<! )");

    private ScenarioWriter() {}

    /**
     * Gives the text of a scenario. A game too long for one is cut, and a comment at the end says where.
     *
     * @param file where the text will be kept
     * @param levels the folder that the script's files came from, or null if it is the assignment's own
     * @param script with unscripted dice, and at most one key a tick
     */
    public static String text(Path file, String title, @Nullable Path levels, Script script) {
        Setup setup = script.setup();
        if (!setup.dice().equals(DiceScript.NONE)
                || script.inputs().stream().anyMatch(input -> input.pressed().size() > 1)) {
            throw new IllegalArgumentException("cannot write scripted dice, or two keys in one tick");
        }
        return "title: " + scalar(title) + "\n"
                + "seed: " + setup.seed() + "\n"
                + "start: {level: " + setup.level() + ", lives: " + setup.lives() + "}\n"
                + (levels == null ? "" : "levels: " + scalar(pathFrom(file, levels)) + "\n")
                + (script.inputs().isEmpty() ? "steps: []\n" : "steps:\n" + steps(script.inputs()));
    }

    /**
     * Gives the text of a scenario on inline mazes, which expects one thing.
     *
     * @param needs the rules that it relies on beside {@code rule}
     * @param within the number of ticks, at the end of the game's input, that the condition has to come true in
     * @param condition in the scenario language, on one line
     */
    public static String text(
            String title, String rule, List<String> needs, InlineGame game, int within, String condition) {
        var text = new StringBuilder("title: " + scalar(title) + "\nrule: " + scalar(rule) + "\n");
        if (!needs.isEmpty()) {
            text.append("needs: ").append(needs).append('\n');
        }
        text.append("seed: ").append(game.seed()).append('\n');
        text.append("start: {level: " + game.level() + ", lives: " + game.lives() + "}\n");
        text.append(section("options", game.options(), value -> value.matches("\\d+") ? value : scalar(value)));
        text.append(section("dice", game.dice(), List::toString));
        if (game.mazes().size() == 1) {
            text.append("maze: ").append(block(game.mazes().get(0), 2));
        } else if (!game.mazes().isEmpty()) {
            text.append("mazes:\n");
            game.mazes().forEach(maze -> text.append("  - ").append(block(maze, 4)));
        }
        text.append(section("files", game.files(), ScenarioWriter::scalar));
        if (game.mazes().isEmpty() && game.files().isEmpty()) {
            text.append("files: {}\n");
        }
        int window = game.inputs().size() - within;
        text.append("steps:\n").append(steps(game.inputs().subList(0, window)));
        return text.append(window(game.inputs().subList(window, window + within), condition))
                .toString();
    }

    /** A {@code within} presses nothing, so a window with keys is a span, which leaves out the tick before it. */
    private static String window(List<Input> inputs, String condition) {
        if (inputs.isEmpty()) {
            return "  - expect: " + condition + "\n";
        }
        if (inputs.stream().allMatch(Input.NONE::equals)) {
            return "  - within: " + inputs.size() + "\n    expect: " + condition + "\n";
        }
        return "  - repeat: 1\n    steps:\n" + steps(inputs).indent(4) + "    sometime: " + condition + "\n";
    }

    private static <T> String section(String key, Map<String, T> entries, Function<T, String> value) {
        var text = new StringBuilder(entries.isEmpty() ? "" : key + ":\n");
        new TreeMap<>(entries).forEach((name, each) -> text.append("  " + name + ": " + value.apply(each) + "\n"));
        return text.toString();
    }

    private static String block(String maze, int indent) {
        return (maze.startsWith(" ") ? "|2\n" : "|\n") + maze.indent(indent);
    }

    private static String steps(List<Input> inputs) {
        var steps = new StringBuilder();
        int last = Math.min(inputs.size(), Schedule.MOST_TICKS);
        int at = 0;
        while (at < last && steps.length() < MOST_STEP_BYTES) {
            int from = at;
            if (inputs.get(at).pressed().isEmpty()) {
                while (at < last && inputs.get(at).pressed().isEmpty()) {
                    at++;
                }
                steps.append("  - wait: ").append(at - from);
            } else {
                steps.append("  - press:");
                while (at < Math.min(last, from + KEYS_A_LINE)
                        && !inputs.get(at).pressed().isEmpty()) {
                    steps.append(' ').append(inputs.get(at++).pressed().get(0));
                }
            }
            steps.append('\n');
        }
        if (at < inputs.size()) {
            steps.append("# The game went on, but a scenario has no room for more than these " + at + " ticks.\n");
        }
        return steps.toString();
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

    private static String scalar(String text) {
        return PLAIN.matcher(text).matches() ? text : quoted(text);
    }

    /** Gives text as a YAML value in quotes, which reads back the same wherever it stands. */
    public static String quoted(String text) {
        var quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            boolean safe = (c >= ' ' && c <= '~' && c != '"' && c != '\\') || Character.isLetter(c);
            quoted.append(safe ? Character.toString(c) : String.format(Locale.ROOT, "\\U%08X", c));
        });
        return quoted.append('"').toString();
    }
}
