package playmark.grader.course.gradebook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.policy.CoursePolicy.CanvasColumn;

/**
 * What the TA gave so that grades can go back to the LMS.
 *
 * @param canvasColumn the assignment's column in Canvas's gradebook, such as {@code Project 3 (48213)}
 * @param worksheet Moodle's grading worksheet
 * @param canvasColumns the assignments in Canvas's gradebook, or none if they are not known
 */
public record LmsUploadOptions(
        @Nullable String canvasColumn, @Nullable MoodleWorksheet worksheet, List<CanvasColumn> canvasColumns) {

    /** The cell of somebody whom Canvas excuses. */
    public static final String CANVAS_EXCUSED = "EX";

    /** What the LMS's gradebook now holds for each student, which is empty where that is not known. */
    public Function<StudentIdentity, String> cells(LmsKind lms, String usualColumn) {
        Map<String, String> byId = new HashMap<>();
        if (lms == LmsKind.CANVAS) {
            knownColumn(usualColumn).ifPresent(column -> byId.putAll(column.cells()));
        } else if (lms == LmsKind.MOODLE && worksheet != null) {
            worksheet.listed().forEach(row -> byId.put(row.student().lmsId(), row.grade()));
        }
        return student -> byId.getOrDefault(student.lmsId(), "");
    }

    String column(String usual) {
        return canvasColumn == null || canvasColumn.isBlank() ? usual : canvasColumn.strip();
    }

    /** The one column of Canvas's gradebook that is meant. */
    Optional<CanvasColumn> knownColumn(String usual) {
        List<CanvasColumn> same = canvasColumns.stream()
                .filter(each -> each.isCalled(column(usual)))
                .toList();
        return same.size() == 1 ? Optional.of(same.get(0)) : Optional.empty();
    }
}
