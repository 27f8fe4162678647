package playmark.grader.scenario;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.TextFile;
import playmark.grader.trace.Script;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Writes a game on whole level files as a scenario that expects nothing yet. */
public final class ScenarioWriter {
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
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        var quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            boolean safe = (c >= ' ' && c <= '~' && c != '"' && c != '\\') || Character.isLetter(c);
            quoted.append(safe ? Character.toString(c) : String.format(Locale.ROOT, "\\U%08X", c));
        });
        return quoted.append('"').toString();
    }
}
