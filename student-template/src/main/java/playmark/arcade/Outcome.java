package playmark.arcade;

/** How a match ends. Pass one to {@link ArcadeWorld#endGame}. */
public enum Outcome {
    /** The only player has won. */
    WON,
    /** The only player has lost. */
    LOST,
    /** Neither of two players has won. */
    DRAW,
    /** The first of two players has won. */
    PLAYER_1_WON,
    /** The second of two players has won. */
    PLAYER_2_WON
}
