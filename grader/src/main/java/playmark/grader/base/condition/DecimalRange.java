package playmark.grader.base.condition;

import java.io.Serializable;
import java.math.BigDecimal;

/** The numbers from {@code min} to {@code max}. An open end is infinite. */
public record DecimalRange(double min, double max) implements Serializable {
    public static DecimalRange at(double value) {
        return new DecimalRange(value, value);
    }

    public boolean isPoint() {
        return min == max;
    }

    /** How far a value lies outside, which is NaN if the value is. */
    double gapTo(double value) {
        return Math.max(0, Math.max(min - value, value - max));
    }

    /** A finite number as a scenario spells it, which reads back exactly. */
    public static String spell(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
        if (Double.isInfinite(min)) {
            return "at most " + spell(max);
        }
        if (Double.isInfinite(max)) {
            return "at least " + spell(min);
        }
        return isPoint() ? spell(min) : spell(min) + " to " + spell(max);
    }
}
