package playmark.grader.base.condition;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.stage.Shown;

/**
 * What a scenario says of one object. Whatever it leaves out may be anything.
 *
 * @param measures in the order of {@link ObjectProperty}
 * @param cell the cell whose centre gave x and y, if one did
 */
public record ObjectPattern(
        Map<ObjectProperty, DecimalRange> measures,
        @Nullable BoardCell cell,
        @Nullable String variant,
        @Nullable Boolean mirrored,
        double tolerance)
        implements Serializable {
    /** Fits every object. */
    public static final ObjectPattern ANY = new ObjectPattern(Map.of(), null, null, null, 0);

    public boolean fits(Shown shown) {
        if ((variant != null && !variant.equals(shown.pose().variant()))
                || (mirrored != null && mirrored != shown.pose().mirrored())) {
            return false;
        }
        for (Map.Entry<ObjectProperty, DecimalRange> wanted : measures.entrySet()) {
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
    public Optional<BoardPosition> place() {
        DecimalRange x = measures.get(ObjectProperty.X);
        DecimalRange y = measures.get(ObjectProperty.Y);
        return x != null && y != null && x.isPoint() && y.isPoint()
                ? Optional.of(new BoardPosition(x.min(), y.min()))
                : Optional.empty();
    }

    /** Whether it says no more than {@code [x, y]} does. */
    public boolean isJustAPlace() {
        return measures.size() == 2 && cell == null && variant == null && mirrored == null && place().isPresent();
    }
}
