package playmark.basementwarfare;

import java.util.ArrayList;
import java.util.List;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;

/**
 * Makes a whole map of a small drawing, which is set into the top-left of an empty, walled basement. A player that the
 * drawing leaves out waits in a bottom corner: player 1 on the left, and player 2 on the right.
 */
final class InlineMap {
    private static final String WALL = "#".repeat(Arena.COLUMNS);

    private InlineMap() {}

    /** Gives the file's text. Its lines and columns are those of the drawing. */
    static String toMap(String drawing) throws BadLevelException {
        List<String> drawn = Decoding.lines(drawing);
        String corners = floor(drawing.contains("1") ? "  " : "11", drawing.contains("2") ? "  " : "22");
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < Math.max(Arena.ROWS, drawn.size()); row++) {
            String inside = row < Arena.ROWS - 3 ? floor("  ", "  ") : corners;
            String under = row == 0 || row >= Arena.ROWS - 1 ? WALL : inside;
            String over = row < drawn.size() ? drawn.get(row).stripTrailing() : "";
            rows.add(over + under.substring(Math.min(over.length(), Arena.COLUMNS)));
        }
        String text = String.join("\n", rows) + "\n";
        MapParser.parse("board.txt", text);
        return text;
    }

    private static String floor(String left, String right) {
        return "#" + left + " ".repeat(Arena.COLUMNS - 6) + right + "#";
    }
}
