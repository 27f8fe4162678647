package playmark.mygame;

import playmark.skeleton.Sound;

/** The sounds, for {@code GameWorld.playSound}. A new one also needs its notes in art.js. */
public enum SoundId implements Sound {
    GOT_COIN,
    CAUGHT,
    FINISHED_LEVEL
}
