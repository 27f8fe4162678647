package cellar.core;

import playmark.arcade.Point;

/** An upright square, given by its centre and the length of its side. */
public record Box(int x, int y, int side) {
    /** Makes a square around a point. */
    public static Box around(Point centre, int side) {
        return new Box((int) centre.x(), (int) centre.y(), side);
    }

    /** Returns this square moved by an offset. */
    public Box shifted(int dx, int dy) {
        return new Box(x + dx, y + dy, side);
    }

    /** Returns a square of another size with the same centre. */
    public Box resized(int newSide) {
        return new Box(x, y, newSide);
    }

    /** Returns whether the squares share some area. Touching is not enough. */
    public boolean overlaps(Box other) {
        int reach = side + other.side;
        return 2 * Math.abs(x - other.x) < reach && 2 * Math.abs(y - other.y) < reach;
    }
}
