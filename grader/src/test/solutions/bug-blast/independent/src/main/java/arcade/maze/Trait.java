package arcade.maze;

/** What other pieces may need to know about a piece. */
enum Trait {
    /** Any brick. */
    MASONRY,
    /** A brick that nothing gets through. */
    UNBREAKABLE,
    /** A sprayer. */
    ARMED,
    /** A Zumi. */
    VERMIN
}
