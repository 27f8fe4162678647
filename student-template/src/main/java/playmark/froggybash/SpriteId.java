package playmark.froggybash;

import playmark.skeleton.Sprite;

/** Froggy Bash's sprites. Give one to the {@code ArcadeObject} constructor. */
public enum SpriteId implements Sprite {
    /** The chicken. */
    PLAYER,
    /** A frog of any size. */
    FROG,
    /** The stream that the chicken shoots. */
    STREAM
}
