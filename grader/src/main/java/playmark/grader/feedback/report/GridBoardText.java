package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.stage.Shown;

/** A frame as rows of symbols, for a game on a grid. */
public final class GridBoardText {
    /** The symbol of a sprite that the game does not have. */
    private static final char UNKNOWN = '?';

    private static final int LARGEST_GRID = 40;

    private GridBoardText() {}

    /** Whether the board is a grid that is small enough to be drawn with a character for each square. */
    public static boolean fits(Game game) {
        return game.board().grid()
                && game.board().width() <= LARGEST_GRID
                && game.board().height() <= LARGEST_GRID;
    }

    /**
     * The whole board, top row first, with a space for an empty square. Of objects that share a square, it shows the
     * one that is drawn on top. Objects off the board are left out.
     */
    public static List<String> rows(Frame frame, Game game) {
        return rows(frame, game, "");
    }

    /** The same, with one sprite drawn over all the others. */
    static List<String> rows(Frame frame, Game game, String uppermost) {
        int width = game.board().width();
        int height = game.board().height();
        List<String> layers = game.sprites().stream().map(Game.Look::id).toList();
        char[][] symbols = new char[height][width];
        int[][] top = new int[height][width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(symbols[y], ' ');
            Arrays.fill(top[y], -1);
        }
        for (Shown shown : frame.objects()) {
            long x = Math.round(shown.x());
            long y = Math.round(shown.y());
            int layer = layers.indexOf(shown.sprite());
            int depth = shown.sprite().equals(uppermost) ? layers.size() : layer;
            if (x >= 0 && x < width && y >= 0 && y < height && depth >= top[(int) y][(int) x]) {
                top[(int) y][(int) x] = depth;
                symbols[(int) y][(int) x] =
                        layer < 0 ? UNKNOWN : game.sprites().get(layer).symbol();
            }
        }
        List<String> rows = new ArrayList<>();
        for (int y = height - 1; y >= 0; y--) {
            rows.add(new String(symbols[y]));
        }
        return List.copyOf(rows);
    }
}
