package basementwarfare;

/** One of the eight ways to face. Each part is -1, 0 or 1, and y grows downward. */
public record Direction(int dx, int dy) {
    /** How both players start. */
    public static final Direction RIGHT = new Direction(1, 0);

    private static final double ROOT_OF_TWO = 1.414;

    public double degrees() {
        return Math.toDegrees(Math.atan2(dy, dx));
    }

    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }

    /** Returns how far a step goes along each axis that it uses. Straight ones go farther, to be as fast as diagonals. */
    public int stride(int speed) {
        return isDiagonal() ? speed : (int) Math.round(speed * ROOT_OF_TWO);
    }
}
