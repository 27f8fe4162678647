package playmark.froggybash;

/** How the chicken is drawn. Give one to {@code ArcadeObject.setVariant}. */
public enum PlayerLook {
    /** Its legs are still. */
    STANDING,
    /** Its legs are moving. */
    WALKING
}
