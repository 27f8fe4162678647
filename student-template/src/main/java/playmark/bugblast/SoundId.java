package playmark.bugblast;

import playmark.skeleton.Sound;

/** Bug Blast's sounds. Give one to {@code GameWorld.playSound}. */
public enum SoundId implements Sound {
    /** Spray kills a Zumi. */
    ENEMY_DIE,
    /** The player dies. */
    PLAYER_DIE,
    /** A sprayer goes off. */
    SPRAY,
    /** The player picks up a goodie. */
    GOT_GOODIE,
    /** The exits appear. */
    REVEAL_EXIT,
    /** The player finishes a level. */
    FINISHED_LEVEL
}
