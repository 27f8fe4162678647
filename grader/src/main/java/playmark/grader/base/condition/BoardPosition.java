package playmark.grader.base.condition;

import playmark.stage.Shown;

/** A place on the board. */
public record BoardPosition(double x, double y) {
    public static BoardPosition of(Shown shown) {
        return new BoardPosition(shown.x(), shown.y());
    }

    @Override
    public String toString() {
        return "(" + Shown.coordinate(x) + ", " + Shown.coordinate(y) + ")";
    }
}
