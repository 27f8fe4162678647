package bubbleshooter;

import static playmark.bubbleshooter.Field.DIAMETER;
import static playmark.bubbleshooter.Field.WIDTH;

import playmark.arcade.Point;

/**
 * A straight stretch of a shot's path. The methods named {@code distanceTo...} say how far the shot's centre could go
 * from the start before it met something, and give infinity if it never would.
 *
 * @param dx how far right one unit of travel goes
 * @param dy how far down one unit of travel goes; negative, since shots always rise
 */
public record Leg(Point start, double dx, double dy, double length) {
    private static final double RADIUS = DIAMETER / 2;
    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** Returns a leg with no end yet. */
    public static Leg from(Point start, double dx, double dy) {
        return new Leg(start, dx, dy, NEVER);
    }

    public Leg cutTo(double distance) {
        return new Leg(start, dx, dy, distance);
    }

    /** Returns the leg that follows this one, if this one ends at a wall. */
    public Leg reflected() {
        return from(pointAt(length), -dx, dy);
    }

    public Point pointAt(double distance) {
        return new Point(start.x() + dx * distance, start.y() + dy * distance);
    }

    public double angle() {
        return Math.toDegrees(Math.atan2(dy, dx));
    }

    public double distanceToWall() {
        double room = dx > 0 ? WIDTH - RADIUS - start.x() : start.x() - RADIUS;
        // Dividing a double by zero gives infinity, which is right for a vertical shot.
        return room / Math.abs(dx);
    }

    public double distanceToCeiling() {
        return (RADIUS - start.y()) / dy;
    }

    public double distanceToBubble(Point centre) {
        double x = centre.x() - start.x();
        double y = centre.y() - start.y();
        double ahead = x * dx + y * dy;
        double aside = Math.abs(x * dy - y * dx);
        if (ahead <= 0 || aside >= DIAMETER) {
            return NEVER;
        }
        // On contact the two centres are a diameter apart: the long side of a right triangle whose short side is aside.
        return ahead - Math.sqrt(DIAMETER * DIAMETER - aside * aside);
    }
}
