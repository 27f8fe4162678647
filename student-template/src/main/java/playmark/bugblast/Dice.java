package playmark.bugblast;

import playmark.skeleton.Die;

/** Bug Blast's dice. A Zumi throws one with {@code world.roll(Dice.DIRECTION, this)}. */
public final class Dice {
    /** Which way a Zumi heads. */
    public static final Die<Direction> DIRECTION = Die.of("direction", Direction.class);

    /** Whether a killed Zumi leaves a goodie: 0 to 99. */
    public static final Die<Integer> GOODIE_DROP = Die.below("goodie-drop", 100);

    /** Which goodie a killed Zumi leaves: 0 to 99. */
    public static final Die<Integer> GOODIE_KIND = Die.below("goodie-kind", 100);

    private Dice() {}
}
