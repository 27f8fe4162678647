package playmark.grader.authoring.lint;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Rubric;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.read.TextFileReader;

/** Compares what a handout promises with the rubric. A handout may be worded freely, so these are only warnings. */
public final class HandoutPointsCheck {
    private static final Pattern PART =
            Pattern.compile("(?im)^\\|[ *]*(behaviou?r|design|tests)[ *]*\\|[ *]*(\\d+(?:\\.\\d+)?)[ *]*\\|");
    private static final Pattern COVERAGE = Pattern.compile("full\\s+marks\\s+at\\s+(\\d+(?:\\.\\d+)?)%");

    private HandoutPointsCheck() {}

    /** Each is {@code file:line: warning: cause}. Give the whole assignment, since a milestone has its own rubric. */
    public static List<String> warnings(Assignment assignment) {
        String file = TextFileReader.name(assignment.handout().file());
        String text = TextFileReader.read(assignment.handout().file());
        Rubric rubric = assignment.rubric();
        List<String> warnings = new ArrayList<>();
        for (Matcher row = PART.matcher(text); row.find(); ) {
            double points = pointsOf(row.group(1), rubric);
            if (points != Double.parseDouble(row.group(2))) {
                warnings.add(file + ":" + lineAt(text, row.start()) + ": warning: the handout gives " + row.group(1)
                        + " " + row.group(2) + " points, but the rubric gives " + DecimalRange.spell(points));
            }
        }
        double percent =
                BigDecimal.valueOf(rubric.goal().share()).movePointRight(2).doubleValue();
        for (Matcher promise = COVERAGE.matcher(text); promise.find(); ) {
            if (percent != Double.parseDouble(promise.group(1))) {
                warnings.add(file + ":" + lineAt(text, promise.start()) + ": warning: the handout has full marks at "
                        + promise.group(1) + "%, but the assignment has " + DecimalRange.spell(percent) + "%");
            }
        }
        return warnings;
    }

    private static double pointsOf(String part, Rubric rubric) {
        return switch (part.toLowerCase(Locale.ROOT)) {
            case "design" -> rubric.design();
            case "tests" -> rubric.tests();
            default -> rubric.behaviour();
        };
    }

    private static long lineAt(String text, int offset) {
        return text.substring(0, offset + 1).lines().count();
    }
}
