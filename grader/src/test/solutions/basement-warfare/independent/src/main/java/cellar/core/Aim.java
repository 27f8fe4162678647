package cellar.core;

/** One of eight directions, as the sign of its movement along each axis. */
public record Aim(int dx, int dy) {
    /** The way that players face at first. */
    public static final Aim EAST = new Aim(1, 0);

    private static final double STRAIGHT_FACTOR = 1.414;

    /** Returns the angle, clockwise from pointing right, from 0 to 315. */
    public int degrees() {
        return Math.floorMod(Math.round(Math.toDegrees(Math.atan2(dy, dx))), 360);
    }

    /** Returns where one step takes a box. The speed is the distance along each axis of a diagonal step. */
    public Box step(Box from, int speed) {
        int length = dx != 0 && dy != 0 ? speed : (int) Math.round(speed * STRAIGHT_FACTOR);
        return from.shifted(dx * length, dy * length);
    }
}
