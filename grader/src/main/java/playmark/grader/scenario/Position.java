package playmark.grader.scenario;

import playmark.stage.Shown;

/** A place on the board. */
public record Position(double x, double y) {
    /** Allows for the rounding of sums that two correct solutions take in different orders. */
    private static final double TOLERANCE = 1e-6;

    public boolean isNear(Position other) {
        return Math.abs(x - other.x) <= TOLERANCE && Math.abs(y - other.y) <= TOLERANCE;
    }

    @Override
    public String toString() {
        return "(" + Shown.coordinate(x) + ", " + Shown.coordinate(y) + ")";
    }
}
