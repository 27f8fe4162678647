package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
        return rows(frame, game, shown -> false);
    }

    /** The same, with some objects drawn over all the others. */
    static List<String> rows(Frame frame, Game game, Predicate<Shown> uppermost) {
        int width = game.board().width();
        int height = game.board().height();
        List<String> layers = game.sprites().stream().map(Game.Look::id).toList();
        List<StringBuilder> rows = Stream.generate(() -> new StringBuilder(" ".repeat(width)))
                .limit(height)
                .toList();
        List<Shown> lowestFirst = new ArrayList<>(frame.objects());
        lowestFirst.sort(Comparator.comparing(uppermost::test).thenComparing(shown -> layers.indexOf(shown.sprite())));
        for (Shown shown : lowestFirst) {
            long x = Math.round(shown.x());
            long y = Math.round(shown.y());
            int layer = layers.indexOf(shown.sprite());
            if (x >= 0 && x < width && y >= 0 && y < height) {
                char symbol = layer < 0 ? UNKNOWN : game.sprites().get(layer).symbol();
                rows.get(height - 1 - (int) y).setCharAt((int) x, symbol);
            }
        }
        return rows.stream().map(StringBuilder::toString).toList();
    }
}
