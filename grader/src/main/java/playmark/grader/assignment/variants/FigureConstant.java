package playmark.grader.assignment.variants;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.base.read.InputException;

/**
 * Where the reference holds a figure.
 *
 * @param path the source file's path, and {@code line} the declaration's line there
 * @param declaration its text, from {@code static} to the semicolon
 * @param literal the text after the equals sign
 * @param whole whether its type has no fractions
 */
public record FigureConstant(
        NamedFigure figure, String path, int line, String declaration, String literal, boolean whole) {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    /** Throws, at the figure's line in the assignment's file, if the reference has no such constant. */
    public static FigureConstant find(NamedFigure figure, Map<String, String> sources, String assignmentFile) {
        String owner = figure.constant().substring(0, figure.constant().indexOf('.'));
        String name = figure.constant().substring(owner.length() + 1);
        String path =
                new SourceEdit(owner + ".java", "", "", assignmentFile, figure.line()).pathAmong(sources.keySet());
        String source = Objects.requireNonNull(sources.get(path)).replace("\r\n", "\n");
        Matcher found = Pattern.compile("static\\s+final\\s+(int|long|double)\\s+" + name
                        + "\\s*=\\s*(-?[0-9][0-9_]*(?:\\.[0-9]+)?)[Ld]?\\s*;")
                .matcher(source);
        if (!found.find()) {
            throw new InputException(
                    assignmentFile,
                    figure.line(),
                    owner + ".java has no static final int, long or double " + name + " that is set to a plain number");
        }
        int line = (int) source.substring(0, found.start() + 1).lines().count();
        return new FigureConstant(
                figure,
                path,
                line,
                found.group(),
                found.group(2),
                !found.group(1).equals("double"));
    }

    public BigDecimal value() {
        return new BigDecimal(literal.replace("_", ""));
    }

    /** The reference with this figure one more, one less, halved, and half as much again. "One" is in its last digit. */
    public List<ReferenceVariant> slips(String assignmentFile) {
        BigDecimal right = figure.value();
        BigDecimal half = right.multiply(HALF);
        return Stream.of(right.add(right.ulp()), right.subtract(right.ulp()), half, right.add(half))
                .map(wrong -> (whole ? wrong.setScale(0, RoundingMode.DOWN) : wrong).stripTrailingZeros())
                .filter(wrong -> wrong.compareTo(right) != 0)
                .distinct()
                .map(wrong -> setTo(wrong.toPlainString(), assignmentFile))
                .toList();
    }

    /** The reference with another value in this constant. */
    public ReferenceVariant setTo(String other, String assignmentFile) {
        String name = figure.name() + " = " + other;
        String edited = declaration.substring(0, declaration.indexOf('=')) + "= " + other + ";";
        return new ReferenceVariant(
                name, name, List.of(new SourceEdit(path, declaration, edited, assignmentFile, figure.line())));
    }
}
