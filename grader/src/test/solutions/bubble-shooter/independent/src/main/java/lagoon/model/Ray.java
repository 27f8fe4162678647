package lagoon.model;

import java.util.ArrayList;
import java.util.List;
import playmark.arcade.Point;
import playmark.bubbleshooter.Field;

/**
 * A shot's path, unfolded into one straight line through a row of mirror images of the field. Each image is a room:
 * room 0 is the field itself, and odd rooms are flipped. Crossing into the next room is a bounce.
 */
public final class Ray {
    private static final double RADIUS = Field.DIAMETER / 2;
    private static final double ROOM = Field.WIDTH - Field.DIAMETER;
    private static final double NEGLIGIBLE = 1e-9;

    private final double sideways;
    private final double upward;
    private final List<Double> breaks = new ArrayList<>();

    /**
     * Traces a path to its end.
     *
     * @param tilt degrees to the right of straight up, less than 90 either way
     * @param obstacles the centres of the bubbles
     */
    public Ray(double tilt, List<Point> obstacles) {
        sideways = Math.sin(Math.toRadians(tilt));
        upward = Math.cos(Math.toRadians(tilt));
        double stop = (Field.LAUNCH.y() - RADIUS) / upward;
        double entry = 0;
        for (int crossed = 0; entry < stop - NEGLIGIBLE; crossed++) {
            breaks.add(entry);
            double exit = (crossed + 0.5) * ROOM / Math.abs(sideways);
            int room = sideways < 0 ? -crossed : crossed;
            for (Point obstacle : obstacles) {
                double touch = touchDistance(obstacle, room);
                // An image counts only inside its own room: column 15 of an odd row is centred beyond the wall.
                if (touch >= entry - NEGLIGIBLE && touch <= exit + NEGLIGIBLE) {
                    stop = Math.min(stop, touch);
                }
            }
            entry = exit;
        }
        breaks.add(stop);
    }

    /** Returns the length of the whole path. */
    public double length() {
        return breaks.get(breaks.size() - 1);
    }

    /** Returns where on the field a shot is after going some distance. */
    public Point at(double distance) {
        double unfolded = distance * sideways;
        long room = Math.round(unfolded / ROOM);
        double offset = flip(room) * (unfolded - room * ROOM);
        return new Point(Field.LAUNCH.x() + offset, Field.LAUNCH.y() - distance * upward);
    }

    /** Returns the start, each bounce and the end, in order. */
    public List<Point> corners() {
        return breaks.stream().map(this::at).toList();
    }

    /** Solves for the distance at which the line first touches a bubble's image, or gives infinity for a miss. */
    private double touchDistance(Point bubble, int room) {
        double x = room * ROOM + flip(room) * (bubble.x() - Field.LAUNCH.x());
        double y = Field.LAUNCH.y() - bubble.y();
        double half = x * sideways + y * upward;
        double discriminant = half * half - (x * x + y * y - Field.DIAMETER * Field.DIAMETER);
        return discriminant > 0 ? half - Math.sqrt(discriminant) : Double.POSITIVE_INFINITY;
    }

    private static int flip(long room) {
        return room % 2 == 0 ? 1 : -1;
    }
}
