package playmark.mygame;

import playmark.skeleton.Die;

/** All chance in the game. A new die, such as {@code Die.below("drop", 100)}, also goes in {@link Description#dice}. */
public final class Dice {
    /** Which way a guard heads. It rolls with {@code world.roll(Dice.DIRECTION, this)}. */
    public static final Die<Direction> DIRECTION = Die.of("direction", Direction.class);

    private Dice() {}
}
