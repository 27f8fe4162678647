package froggybash;

/** The measurements of the room. Its left wall is at x = 0, and it has no ceiling. */
final class Room {
    static final double WIDTH = 300;
    static final double FLOOR = 135;

    private Room() {}
}
