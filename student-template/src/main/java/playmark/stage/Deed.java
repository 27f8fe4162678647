package playmark.stage;

/** Something that a game's code can do to its stage. */
public enum Deed {
    MAKE,
    SHOW,
    HIDE,
    REMOVE,
    MOVE,
    POSE,
    SCORE,
    LIVES,
    SOUND,
    TEXT,
    VALUE,
    MUSIC,
    END,
    READ_INPUT
}
