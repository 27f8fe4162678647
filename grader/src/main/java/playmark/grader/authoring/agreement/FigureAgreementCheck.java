package playmark.grader.authoring.agreement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.figures.HandoutFigure;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.variants.FigureConstant;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.intake.SubmissionReader;

/** Holds the handout and the reference to an assignment's figures. Scenarios are held to them by being played. */
public final class FigureAgreementCheck {
    private FigureAgreementCheck() {}

    /** Each is {@code file:line: cause}. A student's copy has no reference and no formulas in its handout, and so no problem. */
    public static List<String> problems(Assignment assignment) {
        if (assignment.figures().all().isEmpty()) {
            // It may still share the handout of an assignment that has some.
            return List.of();
        }
        List<String> problems = new ArrayList<>();
        List<HandoutFigure> stated =
                HandoutFigure.allIn(TextFileReader.read(assignment.handout().file()));
        stated.forEach(number -> InputException.collect(problems, () -> checkHandout(number, assignment)));
        if (assignment.reference() != null) {
            Map<String, String> sources =
                    SubmissionReader.read(assignment.reference()).main();
            for (NamedFigure figure : assignment.figures().all()) {
                InputException.collect(problems, () -> checkReference(figure, sources, assignment));
                InputException.collect(problems, () -> requireStated(figure, assignment));
            }
        }
        return problems;
    }

    private static void checkHandout(HandoutFigure number, Assignment assignment) {
        Function<String, InputException> problem =
                cause -> new InputException(assignment.handout().file(), number.line(), cause);
        BigDecimal value = assignment.figures().value(number.formula(), problem).abs();
        if (number.written().isEmpty()) {
            throw problem.apply("write the number, " + value.toPlainString()
                    + ", in digits just before the comment with its formula");
        }
        if (new BigDecimal(number.written()).compareTo(number.rightNumber(assignment.figures(), problem)) != 0) {
            throw problem.apply("the handout says " + number.written() + ", but " + number.formula() + " is "
                    + value.toPlainString());
        }
    }

    private static void checkReference(NamedFigure figure, Map<String, String> sources, Assignment assignment) {
        FigureConstant constant = FigureConstant.find(figure, sources, TextFileReader.name(assignment.file()));
        if (constant.value().compareTo(figure.value()) != 0) {
            throw new InputException(
                    assignment.file(),
                    figure.line(),
                    figure.name() + " is " + figure.value().toPlainString() + ", but the reference's "
                            + figure.constant() + " is " + constant.literal() + " (" + constant.path() + ":"
                            + constant.line() + ")");
        }
    }

    private static void requireStated(NamedFigure figure, Assignment assignment) {
        if (assignment.handout().rules().keySet().stream().noneMatch(rule -> assignment.states(rule, figure))) {
            throw new InputException(
                    assignment.file(),
                    figure.line(),
                    "no rule of the handout states " + figure.name() + "; write it there as "
                            + figure.value().abs().toPlainString() + "<!--$(" + figure.name() + ")-->");
        }
    }
}
