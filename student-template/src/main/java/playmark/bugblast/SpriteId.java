package playmark.bugblast;

import playmark.skeleton.Sprite;

/** Bug Blast's sprites. Give one to the {@code GraphObject} constructor. */
public enum SpriteId implements Sprite {
    /** The player. */
    PLAYER,
    /** A Zumi that wanders. */
    SIMPLE_ZUMI,
    /** A Zumi that chases. */
    COMPLEX_ZUMI,
    /** The way out of a level. */
    EXIT,
    /** A sprayer whose fuse is burning. */
    SPRAYER,
    /** One square of spray. */
    SPRAY,
    /** The extra-life goodie. */
    EXTRA_LIFE,
    /** The walk-through-walls goodie. */
    WALK_THROUGH,
    /** The more-sprayers goodie. */
    MORE_SPRAYERS,
    /** A brick that nothing destroys. */
    PERMANENT_BRICK,
    /** A brick that spray destroys. */
    DESTROYABLE_BRICK
}
