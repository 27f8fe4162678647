package playmark.bubbleshooter;

import playmark.arcade.Point;

/** The measurements of the playing field. (0, 0) is its top-left corner, and y grows downward. */
public final class Field {
    /** From the left wall to the right. */
    public static final int WIDTH = 500;

    /** From the ceiling to the floor. */
    public static final int HEIGHT = 700;

    /** A bubble's width and height, and also the distance between two columns or two rows. */
    public static final double DIAMETER = 30.375;

    /** The number of rows of cells. Row 0 touches the ceiling. */
    public static final int ROWS = 22;

    /** The number of cells in every row. */
    public static final int COLUMNS = 16;

    /** A bubble that stays in this row loses the match. */
    public static final int LOSING_ROW = 20;

    /** The centre of the cannon, and of the shot in it. */
    public static final Point LAUNCH = new Point(WIDTH / 2.0, HEIGHT - DIAMETER / 2);

    /** The cannon's width and height. */
    public static final double CANNON_SIZE = 96;

    /** The height of a leg of the guide, whose width is its length. */
    public static final double GUIDE_THICKNESS = 4;

    private Field() {}

    static boolean hasCell(int row, int column) {
        return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    }
}
