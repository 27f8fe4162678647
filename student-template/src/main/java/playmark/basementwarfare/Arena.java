package playmark.basementwarfare;

import java.util.List;
import java.util.Optional;
import playmark.arcade.Point;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameWorld;

/** The basement as its map describes it. It never changes during play. */
public class Arena {
    /** The number of rows. Row 0 is at the top. */
    public static final int ROWS = 14;

    /** The number of columns. Column 0 is at the left. */
    public static final int COLUMNS = 28;

    /** The width and the height of a cell. */
    public static final int CELL_SIZE = 50;

    /** Whichever map was chosen reaches the world under this name. */
    static final String FILE_NAME = "default.txt";

    private final List<List<Tile>> rows;
    private final List<Point> starts;

    Arena(List<List<Tile>> rows, List<Point> starts) {
        this.rows = rows;
        this.starts = starts;
    }

    /**
     * Reads the map that was chosen for a world's match.
     *
     * @return the arena, or nothing if there is no map
     * @throws BadLevelException if there is a map, but it cannot be played
     */
    public static Optional<Arena> load(GameWorld world) throws BadLevelException {
        Optional<String> text = world.readGameFile(FILE_NAME);
        return text.isEmpty() ? Optional.empty() : Optional.of(MapParser.parse(FILE_NAME, text.get()));
    }

    /** Returns the centre of a cell. That of row 0 and column 0 is (25, 25). */
    public static Point centreOf(int row, int column) {
        return new Point((column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE);
    }

    static boolean hasCell(int row, int column) {
        return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    }

    /**
     * Returns what starts in a cell.
     *
     * @throws IndexOutOfBoundsException if the cell is off the map
     */
    public Tile getContentsOf(int row, int column) {
        if (!hasCell(row, column)) {
            throw new IndexOutOfBoundsException("row " + row + ", column " + column
                    + " is off the map: rows run from 0 to 13, and columns from 0 to 27");
        }
        return rows.get(row).get(column);
    }

    /**
     * Returns the centre of a player's block of four cells.
     *
     * @param player 1 or 2
     */
    public Point getStartOf(int player) {
        if (player != 1 && player != 2) {
            throw new IllegalArgumentException("the players are 1 and 2, but getStartOf was given " + player);
        }
        return starts.get(player - 1);
    }
}
