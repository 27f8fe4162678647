package playmark.bugblast;

/** What a level's file puts on one square. */
public enum MazeEntry {
    /** Floor: a space. */
    EMPTY(' '),
    /** {@code #} */
    PERMANENT_BRICK('#'),
    /** {@code *} */
    DESTROYABLE_BRICK('*'),
    /** {@code @} */
    PLAYER('@'),
    /** {@code s} */
    SIMPLE_ZUMI('s'),
    /** {@code c} */
    COMPLEX_ZUMI('c'),
    /** {@code e} */
    EXIT('e');

    final char symbol;

    MazeEntry(char symbol) {
        this.symbol = symbol;
    }
}
