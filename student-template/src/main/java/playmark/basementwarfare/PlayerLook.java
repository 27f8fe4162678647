package playmark.basementwarfare;

/** The variants of a player's sprite. Give one to {@code setVariant}. */
public enum PlayerLook {
    /** The player can be hurt. */
    NORMAL,
    /** The player was hit a moment ago, and cannot be hurt. */
    UNTARGETABLE
}
