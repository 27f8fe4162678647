package playmark.grader.course.policy;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playmark.grader.base.read.TypedNumberReader;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;

/**
 * An assignment in an LMS's gradebook.
 *
 * @param heading such as {@code Project 3 (48213)}
 * @param title the heading without its id or points
 * @param cells what it holds for each student, by their {@link #keyOf key}
 */
public record LmsColumn(
        LmsKind lms, String heading, String title, OptionalDouble pointsPossible, Map<String, String> cells) {
    private static final String POINTS = "([0-9]{1,9}(?:[.,][0-9]{1,2})?)";

    /** A title, and then any points. */
    private static final Map<LmsKind, Pattern> HEADINGS = Map.of(
            LmsKind.CANVAS, Pattern.compile("(.+?) ?\\([0-9]+\\)()"),
            LmsKind.BLACKBOARD, Pattern.compile("(.+?)(?: ?\\[[^\\[\\]0-9]*" + POINTS + "?[^\\[\\]]*])? ?\\|[0-9]+"),
            LmsKind.BRIGHTSPACE,
                    Pattern.compile("(?i)(.+?) Points Grade(?: ?<(?:.*?Max ?Points: ?" + POINTS + ")?[^<]*>)?"));

    /** The column that a heading stands for, if that is how this LMS writes one. It has no cells. */
    public static Optional<LmsColumn> of(LmsKind lms, String written) {
        String heading = TypedNumberReader.plain(written);
        return Optional.ofNullable(HEADINGS.get(lms))
                .map(form -> form.matcher(heading))
                .filter(Matcher::matches)
                .map(parts -> new LmsColumn(
                        lms, heading, parts.group(1), pointsAmong(Stream.ofNullable(parts.group(2))), Map.of()));
    }

    /** The first of some cells that is a number of points. */
    static OptionalDouble pointsAmong(Stream<String> cells) {
        return cells.filter(cell -> cell.matches(POINTS))
                .mapToDouble(cell -> Double.parseDouble(cell.replace(',', '.')))
                .findFirst();
    }

    /** What this LMS's gradebook knows a student by. */
    public String keyOf(StudentIdentity student) {
        if (lms == LmsKind.CANVAS) {
            return student.lmsId();
        }
        return (student.account().isEmpty() ? student.studentNumber() : student.account()).toLowerCase(Locale.ROOT);
    }

    /** Whether a text is its heading or its title, however that was typed. */
    public boolean isCalled(String text) {
        return Stream.of(heading, title).map(PolicyTable::folded).anyMatch(PolicyTable.folded(text)::equals);
    }
}
