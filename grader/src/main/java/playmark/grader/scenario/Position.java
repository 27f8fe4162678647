package playmark.grader.scenario;

import playmark.stage.Shown;

/** A place on the board. */
public record Position(double x, double y) {
    public static Position of(Shown shown) {
        return new Position(shown.x(), shown.y());
    }

    @Override
    public String toString() {
        return "(" + Shown.coordinate(x) + ", " + Shown.coordinate(y) + ")";
    }
}
