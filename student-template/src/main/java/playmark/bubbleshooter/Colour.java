package playmark.bubbleshooter;

/** The colours of bubbles. Give one to {@code setVariant}. */
public enum Colour {
    /** {@code R} in a board file. */
    RED('R'),
    /** {@code K} in a board file. */
    PINK('K'),
    /** {@code P} in a board file. */
    PURPLE('P'),
    /** {@code B} in a board file. */
    BLUE('B'),
    /** {@code O} in a board file. */
    ORANGE('O');

    final char letter;

    Colour(char letter) {
        this.letter = letter;
    }
}
