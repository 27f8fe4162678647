package playmark.basementwarfare;

import playmark.skeleton.Die;

/** Basement Warfare's dice. A crate or a mouse throws one with {@code world.roll(Dice.DROP, this)}. */
public final class Dice {
    /** What a destroyed crate leaves: 0 to 99. */
    public static final Die<Integer> DROP = Die.below("drop", 100);

    /** Which way a new mouse heads. */
    public static final Die<Heading> HEADING = Die.of("heading", Heading.class);

    /** Whether a mouse turns for no reason: 0 to 199, and it does on 0. */
    public static final Die<Integer> WHIM = Die.below("whim", 200);

    /** Which way a mouse turns. */
    public static final Die<Turn> TURN = Die.of("turn", Turn.class);

    private Dice() {}
}
