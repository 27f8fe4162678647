package playmark.basementwarfare;

/** The variants of a crate's sprite. Give one to {@code setVariant}. */
public enum CrateLook {
    /** No bullet has hit it. */
    INTACT,
    /** It has been hit, and still stands. */
    CRACKED
}
