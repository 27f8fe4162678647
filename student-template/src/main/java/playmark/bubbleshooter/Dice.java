package playmark.bubbleshooter;

import playmark.skeleton.Die;

/** Bubble Shooter's dice. The world throws one with {@code roll(Dice.AMMO)}. */
public final class Dice {
    /** The colour of one bubble of a random board. */
    public static final Die<Colour> BOARD = Die.of("board", Colour.class);

    /** The colour of the next shot. */
    public static final Die<Colour> AMMO = Die.of("ammo", Colour.class);

    private Dice() {}
}
