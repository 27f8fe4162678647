package playmark.basementwarfare;

/** The three ways in which a mouse can change its heading. Give one to {@link Heading#after}. */
public enum Turn {
    /** A quarter turn, as from right to down. */
    CLOCKWISE(90),
    /** A half turn. */
    BACK(180),
    /** A quarter turn, as from right to up. */
    ANTICLOCKWISE(270);

    final int degrees;

    Turn(int degrees) {
        this.degrees = degrees;
    }
}
