package playmark.basementwarfare;

import playmark.skeleton.Sound;

/** Basement Warfare's sounds. Give one to {@code playSound}. */
public enum SoundId implements Sound {
    /** A bullet is fired. */
    FIRE,
    /** A player loses health. */
    HURT,
    /** A shield takes a hit. */
    SHIELD_BLOCK,
    /** A crate is destroyed. */
    CRATE_BREAK,
    /** A drop is collected. */
    PICKUP,
    /** Overtime begins. */
    OVERTIME
}
