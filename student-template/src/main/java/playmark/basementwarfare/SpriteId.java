package playmark.basementwarfare;

import playmark.skeleton.Sprite;

/** Basement Warfare's sprites. Give one to the {@code ArcadeObject} constructor. */
public enum SpriteId implements Sprite {
    /** A cell of wall. */
    WALL,
    /** A crate. Its variant is a {@link CrateLook}. */
    CRATE,
    /** The drop that gives bullets. */
    AMMO_DROP,
    /** The drop that gives health. */
    HEALTH_DROP,
    /** The drop that gives a shield. */
    SHIELD_DROP,
    /** The drop that gives speed. */
    SPEED_DROP,
    /** The drop that doubles damage. */
    DAMAGE_DROP,
    /** A mouse. */
    MOUSE,
    /** A bullet, whoever shot it. */
    BULLET,
    /** The player on W, A, S and D. Its variant is a {@link PlayerLook}. */
    PLAYER_1,
    /** The player on the arrows. Its variant is a {@link PlayerLook}. */
    PLAYER_2
}
