package playmark.froggybash;

/** How the chicken is drawn. Give one to {@code ArcadeObject.setVariant}. */
public enum Stance {
    /** Its legs are still. */
    STANDING,
    /** Its legs are moving. */
    WALKING
}
