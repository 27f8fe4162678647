package cellar.core;

/** The parts of a tick in which pieces act, in order. */
public enum Phase {
    PLAYERS,
    BULLETS,
    DROPS,
    MICE
}
