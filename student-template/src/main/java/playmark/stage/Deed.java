package playmark.stage;

/** Something that a game's code can do to its stage. */
public enum Deed {
    MAKE,
    SHOW,
    HIDE,
    REMOVE,
    MOVE,
    SCORE,
    LIVES,
    SOUND,
    TEXT,
    READ_INPUT
}
