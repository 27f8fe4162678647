package playmark.froggybash;

import playmark.skeleton.Sound;

/** Froggy Bash's music. It has no sound effects. */
public enum SoundId implements Sound {
    /** The one track. Give it to {@code ArcadeWorld.playMusic}. */
    THEME
}
