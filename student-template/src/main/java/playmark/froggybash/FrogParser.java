package playmark.froggybash;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;

/** Reads a board: one frog a line, as {@code x=200 y=30 vx=1.5 vy=1.4 r=10}. */
final class FrogParser {
    private static final List<String> NAMES = List.of("x", "y", "vx", "vy", "r");
    private static final String EXAMPLE = "x=200 y=30 vx=1.5 vy=1.4 r=10";
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,6}(\\.[0-9]+)?");

    private final String file;
    private final int line;
    private final Map<String, Field> fields = new HashMap<>();

    private record Field(double value, int column) {}

    private FrogParser(String file, int line) {
        this.file = file;
        this.line = line;
    }

    static List<StartingFrog> parse(String file, String text) throws BadLevelException {
        List<String> lines = Decoding.lines(text);
        List<StartingFrog> frogs = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            if (!lines.get(index).isBlank()) {
                frogs.add(new FrogParser(file, index + 1).frog(lines.get(index)));
            }
        }
        if (frogs.isEmpty()) {
            throw new BadLevelException(file, 1, 1, "there is no frog; give one a line, as " + EXAMPLE);
        }
        return List.copyOf(frogs);
    }

    private StartingFrog frog(String text) throws BadLevelException {
        for (MatchResult word : WORD.matcher(text).results().toList()) {
            read(word.group(), word.start() + 1);
        }
        Field x = field("x");
        Field y = field("y");
        Field vx = field("vx");
        Field vy = field("vy");
        Field radius = field("r");
        if (radius.value() <= 0) {
            throw fault(radius.column(), "r must be above 0");
        }
        if (x.value() < radius.value() || x.value() > FroggyBash.WIDTH - radius.value()) {
            throw fault(x.column(), "the frog is in a wall: x must be from r to " + FroggyBash.WIDTH + " - r");
        }
        return new StartingFrog(x.value(), y.value(), vx.value(), vy.value(), radius.value());
    }

    private void read(String word, int column) throws BadLevelException {
        int equals = word.indexOf('=');
        if (equals < 0) {
            throw fault(column, "'" + word + "' is not name=number; a frog is written as " + EXAMPLE);
        }
        String name = word.substring(0, equals).toLowerCase(Locale.ROOT);
        String number = word.substring(equals + 1).replace('\u2212', '-');
        if (!NAMES.contains(name)) {
            throw fault(column, "a frog has no '" + name + "'; it has " + String.join(", ", NAMES));
        }
        if (!NUMBER.matcher(number).matches()) {
            throw fault(
                    column + equals + 1,
                    name + " must be a number such as -1.5, smaller than a million, but is '" + number + "'");
        }
        if (fields.put(name, new Field(Double.parseDouble(number), column)) != null) {
            throw fault(column, name + " is given twice");
        }
    }

    private Field field(String name) throws BadLevelException {
        Field field = fields.get(name);
        if (field == null) {
            throw fault(1, name + " is missing; a frog is written as " + EXAMPLE);
        }
        return field;
    }

    private BadLevelException fault(int column, String reason) {
        return new BadLevelException(file, line, column, reason);
    }
}
