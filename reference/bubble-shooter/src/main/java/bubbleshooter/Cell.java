package bubbleshooter;

import static playmark.bubbleshooter.Field.COLUMNS;
import static playmark.bubbleshooter.Field.DIAMETER;
import static playmark.bubbleshooter.Field.ROWS;

import java.util.ArrayList;
import java.util.List;
import playmark.arcade.Point;

/** A place for a bubble. Odd rows sit half a bubble to the right of even ones. */
public record Cell(int row, int column) {
    /** Distances that differ by no more than this are equal, so that rounding never decides a tie. */
    private static final double TIE = 0.000001;

    /** Returns every cell of the first so many rows, in reading order. */
    public static List<Cell> inRows(int rows) {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < rows * COLUMNS; index++) {
            cells.add(new Cell(index / COLUMNS, index % COLUMNS));
        }
        return cells;
    }

    /**
     * Returns the cell nearest to a point; of several, the first in reading order. At the end of a path that cell is
     * always free, since every bubble is at least a diameter away and some cell is much nearer.
     */
    public static Cell nearest(Point point) {
        Cell best = new Cell(0, 0);
        for (Cell cell : inRows(ROWS)) {
            if (cell.distanceTo(point) < best.distanceTo(point) - TIE) {
                best = cell;
            }
        }
        return best;
    }

    public Point centre() {
        double shift = isShifted() ? DIAMETER / 2 : 0;
        return new Point((column + 0.5) * DIAMETER + shift, (row + 0.5) * DIAMETER);
    }

    /** Returns the six cells around this one. Some may be off the board, which is harmless: they hold no bubble. */
    public List<Cell> neighbours() {
        int left = isShifted() ? column : column - 1;
        return List.of(
                new Cell(row, column - 1),
                new Cell(row, column + 1),
                new Cell(row - 1, left),
                new Cell(row - 1, left + 1),
                new Cell(row + 1, left),
                new Cell(row + 1, left + 1));
    }

    private boolean isShifted() {
        return row % 2 == 1;
    }

    private double distanceTo(Point point) {
        Point centre = centre();
        return Math.hypot(point.x() - centre.x(), point.y() - centre.y());
    }
}
