package playmark.grader.scenario;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.stage.Shown;

/**
 * What a scenario says of one object. Whatever it leaves out may be anything.
 *
 * @param measures in the order of {@link Measure}
 * @param cell the cell whose centre gave x and y, if one did
 */
public record Sketch(
        Map<Measure, Interval> measures,
        @Nullable Cell cell,
        @Nullable String variant,
        @Nullable Boolean mirrored,
        double tolerance) {
    /** Fits every object. */
    public static final Sketch ANY = new Sketch(Map.of(), null, null, null, 0);

    public boolean fits(Shown shown) {
        if ((variant != null && !variant.equals(shown.pose().variant()))
                || (mirrored != null && mirrored != shown.pose().mirrored())) {
            return false;
        }
        for (Map.Entry<Measure, Interval> wanted : measures.entrySet()) {
            if (!allows(wanted.getKey().gap(wanted.getValue(), shown))) {
                return false;
            }
        }
        return true;
    }

    /** No tolerance allows NaN. */
    public boolean allows(double gap) {
        return gap <= tolerance;
    }

    /** The one place at which it can be, if it gives one. */
    public Optional<Position> place() {
        Interval x = measures.get(Measure.X);
        Interval y = measures.get(Measure.Y);
        return x != null && y != null && x.isPoint() && y.isPoint()
                ? Optional.of(new Position(x.min(), y.min()))
                : Optional.empty();
    }

    /** Whether it says no more than {@code [x, y]} does. */
    public boolean isJustAPlace() {
        return measures.size() == 2 && cell == null && variant == null && mirrored == null && place().isPresent();
    }
}
