package playmark.basementwarfare;

/** What a map puts in one cell. A player's block is floor: ask {@link Arena#getStartOf} where the players are. */
public enum Tile {
    /** Nothing. */
    FLOOR,
    /** A wall, written {@code #}. */
    WALL,
    /** A crate, written {@code c}. */
    CRATE,
    /** A mouse, written {@code m}. */
    MOUSE
}
