package playmark.bugblast;

/** The four ways to step, in the order in which the rules list them. */
public enum Direction {
    /** Takes 1 from x. */
    LEFT(-1, 0),
    /** Adds 1 to x. */
    RIGHT(1, 0),
    /** Adds 1 to y. */
    UP(0, 1),
    /** Takes 1 from y. */
    DOWN(0, -1);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns what one step adds to x. */
    public int dx() {
        return dx;
    }

    /** Returns what one step adds to y. */
    public int dy() {
        return dy;
    }
}
