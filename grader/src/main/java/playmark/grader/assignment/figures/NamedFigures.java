package playmark.grader.assignment.figures;

import com.ezylang.evalex.BaseException;
import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.text.Spelling;

/** An assignment's figures, and the formulas over them, such as {@code $(fuse - 1)}. With no figures, that is plain text. */
public record NamedFigures(List<NamedFigure> all) {
    public static final NamedFigures NONE = new NamedFigures(List.of());

    /** How a formula begins. */
    public static final String OPENING = "$(";

    private static final int DECIMALS = 6;
    private static final double LARGEST = 1e15;
    private static final Pattern NAME = Pattern.compile("[a-zA-Z][a-zA-Z0-9]*");
    private static final Pattern CONSTANT = Pattern.compile("\\w+\\.\\w+");

    /** Powers are left out, so that no formula can take long. An exponent is refused as an unknown figure. */
    private static final Pattern ARITHMETIC = Pattern.compile("[a-zA-Z0-9+\\-*/%(),. ]{1,200}");

    private static final List<String> FUNCTIONS =
            List.of("abs", "ceiling", "cos", "floor", "max", "min", "sin", "sqrt");

    /** Reads the {@code figures} of an assignment's file. */
    public static NamedFigures read(YamlNode root) {
        List<NamedFigure> figures = new ArrayList<>();
        root.entriesOf("figures").forEach((name, node) -> {
            if (!NAME.matcher(name).matches() || FUNCTIONS.contains(name.toLowerCase(Locale.ROOT))) {
                throw node.problem(
                        "a figure's name has only letters and digits, as in sprayLifetime, and is no function's");
            }
            if (figures.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
                throw node.problem("'" + name + "' is given twice, but for letter case");
            }
            if (!node.isMap()) {
                throw node.problem("a figure is written " + name + ": {value: NUMBER, constant: Class.NAME}");
            }
            YamlNode constant = node.allowKeys("value", "constant").get("constant");
            if (!CONSTANT.matcher(constant.words()).matches()) {
                throw constant.problem("'constant' must name a class of the reference and its constant, as Class.NAME");
            }
            var value = new BigDecimal(DecimalRange.spell(node.get("value").number()));
            figures.add(new NamedFigure(name, value, constant.words(), node.line()));
        });
        return new NamedFigures(List.copyOf(figures));
    }

    /** The same YAML, in which each formula reads as its value. */
    public YamlNode appliedTo(YamlNode root) {
        return all.isEmpty() ? root : root.rewritingTexts(this::filledIn);
    }

    /** Whether a value, as it is written, takes anything from a figure. */
    public boolean areUsedIn(String written) {
        return !all.isEmpty() && written.contains(OPENING);
    }

    /** Whether a text has a formula, though there are no figures. */
    public boolean areLackingFor(String written) {
        return all.isEmpty() && written.contains(OPENING);
    }

    private String filledIn(String text, Function<String, InputException> problem) {
        var filled = new StringBuilder();
        int done = 0;
        for (int start = text.indexOf(OPENING); start >= 0; start = text.indexOf(OPENING, done)) {
            int end = closing(text, start);
            if (end < 0) {
                throw problem.apply(
                        "the formula lacks its closing bracket. Inside [ ] or { }, put one that has a comma in quotes");
            }
            filled.append(text, done, start)
                    .append(value(text.substring(start + OPENING.length(), end), problem)
                            .toPlainString());
            done = end + 1;
        }
        return done == 0 ? text : filled.append(text, done, text.length()).toString();
    }

    private static int closing(String text, int start) {
        int depth = 0;
        for (int at = start; at < text.length(); at++) {
            if (text.charAt(at) == '(') {
                depth++;
            } else if (text.charAt(at) == ')' && --depth == 0) {
                return at;
            }
        }
        return -1;
    }

    /** The figures that a formula names. */
    public List<NamedFigure> namedIn(String formula) {
        Set<String> words = NAME.matcher(formula)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return all.stream()
                .filter(figure -> words.contains(figure.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** What stands between a formula's brackets, worked out to six decimals. */
    public BigDecimal value(String formula, Function<String, InputException> problem) {
        if (!ARITHMETIC.matcher(formula).matches()) {
            throw problem.apply("a formula has figures, numbers, + - * / %, brackets and the functions "
                    + String.join(", ", FUNCTIONS) + ", in at most 200 characters");
        }
        List<String> known = Stream.concat(all.stream().map(NamedFigure::name), FUNCTIONS.stream())
                .toList();
        NAME.matcher(formula)
                .results()
                .map(MatchResult::group)
                .filter(word -> known.stream().noneMatch(word::equalsIgnoreCase))
                .findFirst()
                .ifPresent(word -> {
                    throw problem.apply(Spelling.unknown(
                            "figure", word, all.stream().map(NamedFigure::name).toList()));
                });
        try {
            var expression = new Expression(formula, Evaluator.SETTINGS);
            namedIn(formula).forEach(figure -> expression.with(figure.name(), figure.value()));
            BigDecimal value = expression.evaluate().getNumberValue();
            if (value.abs().doubleValue() >= LARGEST) {
                throw problem.apply("the formula '" + formula + "' comes to more than 15 digits");
            }
            return value.setScale(DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
        } catch (BaseException | ArithmeticException | NumberFormatException bad) {
            throw problem.apply("cannot work out the formula '" + formula + "': " + bad.getMessage());
        }
    }

    /** Loaded only once there is a formula. With no constants, a figure may be called {@code pi}. */
    private static final class Evaluator {
        static final ExpressionConfiguration SETTINGS = ExpressionConfiguration.builder()
                .defaultConstants(Map.of())
                .implicitMultiplicationAllowed(false)
                .build();
    }
}
