package playmark.grader.authoring.vary;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;

/** The values that a variant may give a figure. */
record FigureRange(List<BigDecimal> values) {
    private static final int MOST_VALUES = 10_000;

    /** Reads {@code min}, {@code max} and {@code step}, or a list of values. */
    static FigureRange read(YamlNode node) {
        List<BigDecimal> values;
        if (node.isList()) {
            values = node.items().stream().map(FigureRange::number).toList();
        } else {
            BigDecimal max = number(node.allowKeys("min", "max", "step").get("max"));
            BigDecimal step = node.find("step").map(FigureRange::number).orElse(BigDecimal.ONE);
            values = Stream.iterate(number(node.get("min")), value -> value.compareTo(max) <= 0, step::add)
                    .limit(MOST_VALUES + 1)
                    .toList();
        }
        if (values.isEmpty() || values.size() > MOST_VALUES) {
            throw node.problem("a range needs from 1 to " + MOST_VALUES + " values");
        }
        return new FigureRange(
                values.stream().map(BigDecimal::stripTrailingZeros).toList());
    }

    private static BigDecimal number(YamlNode node) {
        return BigDecimal.valueOf(node.number());
    }

    /** Not the usual value, if there is another. */
    BigDecimal draw(BigDecimal usual, Random dice) {
        List<BigDecimal> others =
                values.stream().filter(value -> value.compareTo(usual) != 0).toList();
        return others.isEmpty() ? usual : others.get(dice.nextInt(others.size()));
    }

    /** A value that was typed for a figure. Its usual one is always allowed. */
    BigDecimal check(NamedFigure figure, String typed) {
        return Stream.concat(values.stream(), Stream.of(figure.value()))
                .filter(value ->
                        typed.matches("-?\\d{1,15}(\\.\\d{1,15})?") && value.compareTo(new BigDecimal(typed)) == 0)
                .findFirst()
                .orElseThrow(() ->
                        new InputException(figure.name() + " cannot be '" + typed + "'. It may be " + describe()));
    }

    private String describe() {
        List<String> all = values.stream().map(BigDecimal::toPlainString).toList();
        return String.join(
                ", ", all.size() <= 8 ? all : List.of(all.get(0), all.get(1), "...", all.get(all.size() - 1)));
    }
}
