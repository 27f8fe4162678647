package playmark.grader.base.condition;

import playmark.stage.Ids;
import playmark.stage.Shown;

/** A number that can be read off an object. */
public enum ObjectProperty {
    X,
    Y,
    WIDTH,
    HEIGHT,
    ANGLE;

    private static final double FULL_TURN = 360;

    /** Its key in a scenario, and its name in a sentence. */
    public String key() {
        return Ids.of(name());
    }

    public boolean isPlace() {
        return this == X || this == Y;
    }

    public double in(Shown shown) {
        return switch (this) {
            case X -> shown.x();
            case Y -> shown.y();
            case WIDTH -> shown.pose().width();
            case HEIGHT -> shown.pose().height();
            case ANGLE -> shown.pose().angle();
        };
    }

    /** How far an object's value lies outside an interval, and for an angle by the shorter way round. */
    public double gap(DecimalRange wanted, Shown shown) {
        double value = in(shown);
        if (this != ANGLE) {
            return wanted.gapTo(value);
        }
        double past = ((value - wanted.min()) % FULL_TURN + FULL_TURN) % FULL_TURN;
        return Math.max(0, Math.min(past - (wanted.max() - wanted.min()), FULL_TURN - past));
    }

    /** How far two objects are apart in this. */
    public double gap(Shown one, Shown other) {
        return gap(DecimalRange.at(in(one)), other);
    }
}
