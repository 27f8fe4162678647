package playmark.bubbleshooter;

import playmark.skeleton.Sprite;

/** Bubble Shooter's sprites. Give one to the {@code ArcadeObject} constructor. */
public enum SpriteId implements Sprite {
    /** A bubble that hangs in a cell. */
    BUBBLE,
    /** The bubble that is in the cannon, or in flight. */
    SHOT,
    /** The cannon. */
    CANNON,
    /** One straight leg of the dashed line that shows the path. */
    GUIDE
}
