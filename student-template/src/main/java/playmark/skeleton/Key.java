package playmark.skeleton;

/** A key that {@link GameWorld#getKey()} can offer. */
public enum Key {
    /** The left arrow, or A. */
    LEFT,
    /** The right arrow, or D. */
    RIGHT,
    /** The up arrow, or W. */
    UP,
    /** The down arrow, or S. */
    DOWN,
    /** The space bar. */
    SPACE
}
