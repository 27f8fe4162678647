package henhouse;

/** The walls and the floor. A {@code reach} is how far a body extends from its centre. */
final class Room {
    private static final double WIDTH = 300;
    private static final double FLOOR = 135;

    private Room() {}

    static boolean reachesLeftWall(double x, double reach) {
        return x <= reach;
    }

    static boolean reachesRightWall(double x, double reach) {
        return x >= WIDTH - reach;
    }

    static boolean reachesFloor(double y, double reach) {
        return y >= FLOOR - reach;
    }

    /** Returns the nearest x at which a body is not beyond a wall (frog.clamp). */
    static double inside(double x, double reach) {
        return Math.min(Math.max(x, reach), WIDTH - reach);
    }
}
