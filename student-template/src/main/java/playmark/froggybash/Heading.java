package playmark.froggybash;

/** A way along the floor. */
public enum Heading {
    /** Towards smaller x. */
    LEFT,
    /** Towards greater x. */
    RIGHT;

    /** Returns -1 for {@code LEFT} and 1 for {@code RIGHT}. */
    public int dx() {
        return this == LEFT ? -1 : 1;
    }
}
