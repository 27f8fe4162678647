package playmark.bubbleshooter;

import playmark.skeleton.Sound;

/** Bubble Shooter's sounds. Give {@link #THEME} to {@code playMusic}, and the others to {@code playSound}. */
public enum SoundId implements Sound {
    /** The cannon fires. */
    FIRE,
    /** A group pops. */
    POP,
    /** The match is won. */
    WIN,
    /** The match is lost. */
    LOSE,
    /** The music. */
    THEME
}
