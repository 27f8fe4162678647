package playmark.grader.course.gradebook;

import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.course.policy.MoodleWords;

/**
 * Where a worksheet keeps what. Headers are in the site's language, so one that is not known here is found from the
 * order that Moodle always writes: identifier, name, ..., grade, maximum, whether it can change, dates, feedback.
 */
record WorksheetColumns(OptionalInt name, OptionalInt group, int grade, int maximum, OptionalInt feedback) {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}([.,٫][0-9]{1,9})?");
    private static final Pattern DATE = Pattern.compile("-|.{0,60}\\p{Nd}{4}.{0,40}\\p{Nd}[:.]\\p{Nd}{2}.{0,12}");

    private static final Pattern DATE_WITHIN = Pattern.compile("\\p{Nd}{4}\\P{Nd}.{0,40}\\p{Nd}:\\p{Nd}{2}");

    /** Between the maximum and the feedback are whether the grade can change, and two dates. */
    private static final int MAXIMUM_TO_FEEDBACK = 4;

    static int identifier(CsvTable table) {
        return table.find("Identifier")
                .orElseGet(() -> IntStream.range(0, table.width())
                        .filter(column -> !table.header().cell(column).isEmpty())
                        .findFirst()
                        .orElseThrow());
    }

    static WorksheetColumns of(CsvTable table) {
        if (table.find("Scale").isPresent()) {
            throw table.header().problem("the assignment is graded on a scale; set its grade type to Point");
        }
        int maximum = table.find("Maximum Grade").orElseGet(() -> maximumByContent(table));
        // Only an English header is trusted by name: another language's word for a grade may be a user field's too.
        boolean english = isEnglish(table);
        int grade = english ? table.column("Grade") : maximum - 1;
        OptionalInt feedback = table.find("Feedback comments");
        if (english) {
            table.column("Last modified (grade)");
        } else if (feedback.isEmpty()) {
            feedback = feedbackByContent(table, maximum);
        }
        return new WorksheetColumns(
                table.find(MoodleWords.FULL_NAME.toArray(String[]::new)),
                table.find("Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep"),
                grade,
                maximum,
                feedback);
    }

    String nameIn(CsvRow line) {
        return name.isPresent() ? line.cell(name.getAsInt()) : "";
    }

    static boolean isEnglish(CsvTable table) {
        return table.find("Maximum Grade").isPresent();
    }

    static boolean holdsDate(String cell) {
        return DATE_WITHIN.matcher(cell).find();
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    static double number(String cell) {
        return Double.parseDouble(cell.replaceAll("[^0-9]", "."));
    }

    /** The maximum is one number all the way down, and the column before it holds grades or nothing. */
    private static int maximumByContent(CsvTable table) {
        CsvRow first = table.rows().get(0);
        int[] found = IntStream.range(1, table.width())
                .filter(column -> isNumber(first.cell(column))
                        && all(table, column, cell -> isNumber(cell) && number(cell) == number(first.cell(column)))
                        && all(table, column - 1, cell -> cell.isEmpty() || isNumber(cell)))
                .toArray();
        if (found.length == 1) {
            return found[0];
        }
        String cause = found.length == 0
                ? "no column of grades is followed by one maximum grade; the assignment's grade type must be Point"
                : "the maximum grade could be '" + table.header().cell(found[0]) + "' or '"
                        + table.header().cell(found[1]) + "'; delete the column that is not";
        throw table.header().problem(cause);
    }

    /** Feedback follows the last date, which is the grade's. */
    private static OptionalInt feedbackByContent(CsvTable table, int maximum) {
        return IntStream.rangeClosed(maximum + MAXIMUM_TO_FEEDBACK, table.width())
                .filter(column -> all(table, column - 1, DATE.asMatchPredicate()))
                .max()
                .stream()
                .filter(column -> column < table.width())
                .findFirst();
    }

    private static boolean all(CsvTable table, int column, Predicate<String> test) {
        return table.rows().stream().allMatch(line -> test.test(line.cell(column)));
    }
}
