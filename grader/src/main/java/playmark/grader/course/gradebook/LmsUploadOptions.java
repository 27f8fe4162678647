package playmark.grader.course.gradebook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.policy.LmsColumn;

/**
 * What the TA gave so that grades can go back to the LMS.
 *
 * @param chosenColumn the assignment's column in the LMS's gradebook, such as {@code Project 3 (48213)}
 * @param worksheet Moodle's grading worksheet
 * @param columns the assignments in the LMS's gradebook, or none if they are not known
 */
public record LmsUploadOptions(
        @Nullable String chosenColumn, @Nullable MoodleWorksheet worksheet, List<LmsColumn> columns) {
    /** The cell of somebody whom Canvas excuses. */
    public static final String CANVAS_EXCUSED = "EX";

    /** What the LMS's gradebook now holds for each student, which is empty where that is not known. */
    public Function<StudentIdentity, String> cells(LmsKind lms, String usualColumn) {
        if (lms == LmsKind.MOODLE && worksheet != null) {
            Map<String, String> byId = new HashMap<>();
            worksheet.listed().forEach(row -> byId.put(row.student().lmsId(), row.grade()));
            return student -> byId.getOrDefault(student.lmsId(), "");
        }
        Optional<LmsColumn> known = knownColumn(lms, usualColumn);
        return student ->
                known.map(column -> column.cells().get(column.keyOf(student))).orElse("");
    }

    String column(String usual) {
        return chosenColumn == null || chosenColumn.isBlank() ? usual : chosenColumn.strip();
    }

    List<LmsColumn> columnsOf(LmsKind lms) {
        return columns.stream().filter(column -> column.lms() == lms).toList();
    }

    /** The one column of the LMS's gradebook that is meant. */
    Optional<LmsColumn> knownColumn(LmsKind lms, String usual) {
        List<LmsColumn> same = columnsOf(lms).stream()
                .filter(each -> each.isCalled(column(usual)))
                .toList();
        return same.size() == 1 ? Optional.of(same.get(0)) : Optional.empty();
    }
}
