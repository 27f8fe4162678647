package playmark.bubbleshooter;

import java.util.List;
import java.util.Optional;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameWorld;

/** The bubbles that a board file starts a match with. It never changes during play. */
public class Layout {
    static final String FILE = "board.txt";

    private final List<List<Optional<Colour>>> rows;

    Layout(List<List<Optional<Colour>>> rows) {
        this.rows = rows;
    }

    /**
     * Reads the match's board file.
     *
     * @param world your world
     * @return the layout, or nothing if there is no file, so that the board is to be random
     * @throws BadLevelException if there is a file, but it is not a valid board
     */
    public static Optional<Layout> load(GameWorld world) throws BadLevelException {
        Optional<String> text = world.readGameFile(FILE);
        return text.isEmpty() ? Optional.empty() : Optional.of(LayoutParser.parse(FILE, text.get()));
    }

    /**
     * Returns the colour of the bubble that starts in a cell, or nothing if the cell starts empty.
     *
     * @throws IndexOutOfBoundsException if there is no such cell
     */
    public Optional<Colour> getContentsOf(int row, int column) {
        if (!Field.hasCell(row, column)) {
            throw new IndexOutOfBoundsException("row " + row + ", column " + column
                    + " is off the board: rows run from 0 to 21, and columns from 0 to 15");
        }
        return row < rows.size() ? rows.get(row).get(column) : Optional.empty();
    }
}
