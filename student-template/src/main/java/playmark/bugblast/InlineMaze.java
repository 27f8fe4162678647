package playmark.bugblast;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import playmark.skeleton.BadLevelException;

/** Makes a whole level file of a small maze, which is set into the bottom-left of an empty, bordered board. */
final class InlineMaze {
    private static final String NAME = "maze";
    private static final String WALL = "#".repeat(Level.WIDTH);
    private static final String FLOOR = "#" + " ".repeat(Level.WIDTH - 2) + "#";

    private InlineMaze() {}

    /** Gives the file's text. A fault's line is counted within {@code maze}. */
    static String toLevel(String maze, Map<String, String> options) throws BadLevelException {
        List<String> given =
                maze.stripTrailing().lines().map(String::stripTrailing).toList();
        if (given.size() > Level.HEIGHT) {
            throw new BadLevelException(NAME, Level.HEIGHT + 1, 1, "the maze has more than 15 rows");
        }
        int rowsAbove = Level.HEIGHT - given.size();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < Level.HEIGHT; row++) {
            String empty = row == 0 || row == Level.HEIGHT - 1 ? WALL : FLOOR;
            String drawn = row < rowsAbove ? "" : given.get(row - rowsAbove);
            rows.add(drawn + empty.substring(Math.min(drawn.length(), Level.WIDTH)));
        }
        String corner = rows.get(1);
        if (!maze.toLowerCase(Locale.ROOT).contains("e") && corner.endsWith(" #")) {
            rows.set(1, corner.substring(0, corner.length() - 2) + "e#");
        }
        StringBuilder text = new StringBuilder();
        options.forEach(
                (name, value) -> text.append(name).append('=').append(value).append('\n'));
        text.append('\n').append(String.join("\n", rows)).append('\n');
        try {
            LevelParser.parse(NAME, text.toString());
        } catch (BadLevelException bad) {
            int line = Math.max(1, bad.line() - options.size() - 1 - rowsAbove);
            throw new BadLevelException(NAME, line, bad.column(), bad.reason());
        }
        return text.toString();
    }
}
