package playmark.froggybash;

import playmark.skeleton.Die;

/** The dice of spicy mode. The world throws one with {@code roll(Dice.SPAWN_CHANCE)}. */
public final class Dice {
    /** Whether an extra frog comes: 0 to 99. */
    public static final Die<Integer> SPAWN_CHANCE = Die.below("spawn-chance", 100);

    /** Where it comes: 0 to 299. */
    public static final Die<Integer> SPAWN_X = Die.below("spawn-x", 300);

    /** Which way it heads. */
    public static final Die<Heading> SPAWN_HEADING = Die.of("spawn-heading", Heading.class);

    /** How fast it falls at first: 0 to 99. */
    public static final Die<Integer> SPAWN_FALL = Die.below("spawn-fall", 100);

    /** How big it is: 0 to 99. */
    public static final Die<Integer> SPAWN_SIZE = Die.below("spawn-size", 100);

    private Dice() {}
}
