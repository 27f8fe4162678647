package playmark.mygame;

/** The four ways to step. */
public enum Direction {
    LEFT,
    RIGHT,
    UP,
    DOWN;

    /** Returns what one step adds to x. */
    public int dx() {
        return this == LEFT ? -1 : this == RIGHT ? 1 : 0;
    }

    /** Returns what one step adds to y. */
    public int dy() {
        return this == DOWN ? -1 : this == UP ? 1 : 0;
    }
}
