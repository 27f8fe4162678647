package playmark.grader.assignment.figures;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.base.read.InputException;

/**
 * A number in a handout with the formula that it stands for, which a Markdown viewer hides: {@code 40<!--$(fuse)-->}.
 *
 * @param written the number, without a sign or commas; empty if there is none before the comment
 * @param line counted from the start of the text that was searched
 */
public record HandoutFigure(String written, String formula, int line) {
    private static final String NUMBER = "([0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,15}(?:\\.[0-9]{1,15})?)";
    private static final Pattern MARKED = Pattern.compile(NUMBER + "?<!-- *\\$\\((.{1,200}?)\\) *-->");

    /** In Java, the formula is in a block comment after the number. */
    private static final Pattern IN_JAVA =
            Pattern.compile("([0-9]{1,15}(?:\\.[0-9]{1,15})?)\\s*/\\* *\\$\\((.{1,200}?)\\) *\\*/");

    public static List<HandoutFigure> allIn(String markdown) {
        List<HandoutFigure> found = new ArrayList<>();
        List<String> lines = markdown.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            for (Matcher marked = MARKED.matcher(lines.get(index)); marked.find(); ) {
                found.add(new HandoutFigure(
                        Objects.toString(marked.group(1), "").replace(",", ""), marked.group(2), index + 1));
            }
        }
        return found;
    }

    /** The text as students get it, with the numbers alone. */
    public static String withoutFormulas(String markdown) {
        return MARKED.matcher(markdown).replaceAll(marked -> Objects.toString(marked.group(1), ""));
    }

    /** The number that should stand here. A formula's value may be rounded, as a third must be. A figure's own may not. */
    public BigDecimal rightNumber(NamedFigures figures, Function<String, InputException> problem) {
        BigDecimal value = figures.value(formula, problem).abs();
        boolean isFigure =
                figures.all().stream().anyMatch(figure -> figure.name().equalsIgnoreCase(formula.strip()));
        int decimals = written.isEmpty() ? 0 : new BigDecimal(written).scale();
        return isFigure || decimals == 0 ? value : value.setScale(decimals, RoundingMode.HALF_UP);
    }

    /** A handout with each marked number made right. */
    public static String refigured(String markdown, NamedFigures figures, Function<String, InputException> problem) {
        return MARKED.matcher(markdown).replaceAll(marked -> {
            String old = Objects.toString(marked.group(1), "");
            BigDecimal right =
                    new HandoutFigure(old.replace(",", ""), marked.group(2), 0).rightNumber(figures, problem);
            String number =
                    old.contains(",") ? String.format(Locale.ROOT, "%,d", right.toBigInteger()) : right.toPlainString();
            return Matcher.quoteReplacement(number + marked.group().substring(old.length()));
        });
    }

    /** The same for Java, in which nothing is rounded and a number that had a point keeps one. */
    public static String refiguredJava(String source, NamedFigures figures, Function<String, InputException> problem) {
        return IN_JAVA.matcher(source).replaceAll(marked -> {
            BigDecimal value = figures.value(marked.group(2), problem).abs();
            BigDecimal number = marked.group(1).contains(".") && value.scale() < 1 ? value.setScale(1) : value;
            return Matcher.quoteReplacement(number.toPlainString()
                    + marked.group().substring(marked.group(1).length()));
        });
    }
}
