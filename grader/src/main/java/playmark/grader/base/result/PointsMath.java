package playmark.grader.base.result;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Points are kept and shown to a hundredth. */
public final class PointsMath {
    private PointsMath() {}

    public static double round(double points) {
        return decimal(points).doubleValue();
    }

    public static <T> double sum(Collection<T> items, ToDoubleFunction<T> points) {
        return round(items.stream().mapToDouble(points).sum());
    }

    /** The same share of another maximum. In decimal, so that half a hundredth rounds up as it does on paper. */
    public static double scaled(double points, double from, double to) {
        return from == 0
                ? 0
                : BigDecimal.valueOf(points)
                        .multiply(BigDecimal.valueOf(to))
                        .divide(BigDecimal.valueOf(from), 2, RoundingMode.HALF_UP)
                        .doubleValue();
    }

    /** Writes {@code 1 point} or {@code 2.5 points}. */
    public static String counted(double points) {
        return text(points) + (round(points) == 1 ? " point" : " points");
    }

    /** Writes {@code 97.5} or {@code 100}, in every locale. */
    public static String text(double points) {
        return decimal(points).stripTrailingZeros().toPlainString();
    }

    /** The same for a table, where no points are an empty cell. */
    public static String cell(@Nullable Double points) {
        return points == null ? "" : text(points);
    }

    /** Writes {@code 97.5 / 100}. */
    public static String outOf(double score, double maxScore) {
        return text(score) + " / " + text(maxScore);
    }

    private static BigDecimal decimal(double points) {
        return BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP);
    }
}
