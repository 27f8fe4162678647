package playmark.grader.grading.judge;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import playmark.engine.Game;
import playmark.grader.base.condition.BoardCell;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.condition.ObjectProperty;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.base.trace.Decorations;
import playmark.stage.Shown;

/** Compares a game's objects, and writes their numbers, as finely as its tolerance asks and no more. */
public record ObjectComparator(Game game) {
    /** An order that does not depend on the one in which a solution makes its objects. */
    private static final int MOST_DECIMALS = 15;

    private static final double LARGEST_IN_FULL = 1e15;
    private static final int MOST_ROWS_OR_COLUMNS = 100;

    double tolerance() {
        return game.board().tolerance();
    }

    /** Whether no scenario could be expected to tell two objects apart. */
    public boolean alike(Shown one, Shown other) {
        return together(one, other)
                && one.sprite().equals(other.sprite())
                && one.pose().variant().equals(other.pose().variant())
                && one.pose().mirrored() == other.pose().mirrored()
                && Arrays.stream(ObjectProperty.values()).allMatch(measure -> agree(measure, one, other));
    }

    /** Whether two objects are in the same place. */
    public boolean together(Shown one, Shown other) {
        return agree(ObjectProperty.X, one, other) && agree(ObjectProperty.Y, one, other);
    }

    public boolean agree(ObjectProperty measure, Shown one, Shown other) {
        return measure.gap(one, other) <= tolerance();
    }

    /** The objects in which two boards differ, decorations aside. */
    public UnpairedItems<Shown, Shown> compare(List<Shown> expected, List<Shown> actual) {
        Decorations decorations = Decorations.of(game);
        return UnpairedItems.between(decorations.leftOutOf(expected), decorations.leftOutOf(actual), this::alike);
    }

    /** The cell on whose centre an object is. */
    public Optional<BoardCell> cellOf(Shown shown) {
        for (int row = 0; row < MOST_ROWS_OR_COLUMNS && game.cell(row, 0).isPresent(); row++) {
            for (int column = 0; column < MOST_ROWS_OR_COLUMNS; column++) {
                Optional<Game.Centre> centre = game.cell(row, column);
                if (centre.isPresent()
                        && Math.abs(centre.get().x() - shown.x()) <= tolerance()
                        && Math.abs(centre.get().y() - shown.y()) <= tolerance()) {
                    return Optional.of(new BoardCell(row, column));
                }
            }
        }
        return Optional.empty();
    }

    /** Rounded to a tenth of the tolerance or finer, so two numbers that do not agree never look the same. */
    public String number(double value) {
        return spell(value, decimals());
    }

    /** The same as a number. */
    double rounded(double value) {
        return Math.abs(value) < LARGEST_IN_FULL ? round(value, decimals()).doubleValue() : value;
    }

    /** With no fewer decimals than what it is read beside, so that equal digits look equal. */
    String numberBeside(double value, DecimalRange wanted) {
        int decimals = DoubleStream.of(wanted.min(), wanted.max())
                .filter(Double::isFinite)
                .mapToInt(end -> BigDecimal.valueOf(end).stripTrailingZeros().scale())
                .reduce(decimals(), Math::max);
        return spell(value, Math.min(MOST_DECIMALS, decimals));
    }

    /** A sprite as a sentence names its one object. A numbered one, such as player 1, takes no article. */
    public static String the(SpriteName sprite) {
        return (sprite.label().matches(".* \\d+") ? "" : "the ") + sprite.label();
    }

    public String place(double x, double y) {
        return "(" + number(x) + ", " + number(y) + ")";
    }

    /** A difference that is beyond the tolerance, with as many digits as it takes to look so. */
    String excess(double gap) {
        int decimals = decimals();
        while (decimals < MOST_DECIMALS && Double.parseDouble(spell(gap, decimals)) <= tolerance()) {
            decimals++;
        }
        return spell(gap, decimals);
    }

    private int decimals() {
        return (int) Math.min(MOST_DECIMALS, Math.max(0, Math.ceil(-Math.log10(tolerance()))) + 1);
    }

    /** With at most so many decimals. */
    public static String spell(double value, int decimals) {
        return Math.abs(value) < LARGEST_IN_FULL ? round(value, decimals).toPlainString() : Double.toString(value);
    }

    private static BigDecimal round(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }
}
