package playmark.basementwarfare;

/** The four ways in which a mouse runs, clockwise from the right. */
public enum Heading {
    /** Towards a greater x. */
    RIGHT(1, 0, 0),
    /** Towards a greater y. */
    DOWN(0, 1, 90),
    /** Towards a smaller x. */
    LEFT(-1, 0, 180),
    /** Towards a smaller y. */
    UP(0, -1, 270);

    private final int dx;
    private final int dy;
    private final int degrees;

    Heading(int dx, int dy, int degrees) {
        this.dx = dx;
        this.dy = dy;
        this.degrees = degrees;
    }

    /** Returns what a step of 1 adds to x. */
    public int dx() {
        return dx;
    }

    /** Returns what a step of 1 adds to y. */
    public int dy() {
        return dy;
    }

    /** Returns the angle for {@code setAngle}. */
    public int degrees() {
        return degrees;
    }

    /** Returns the heading after a turn. It is never this one. */
    public Heading after(Turn turn) {
        return values()[(degrees + turn.degrees) % 360 / 90];
    }
}
