package playmark.grader.gradebook;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.policy.Policy.CanvasColumn;

/**
 * What the TA gave so that grades can go back to the LMS.
 *
 * @param canvasColumn the assignment's column in Canvas's gradebook, such as {@code Project 3 (48213)}
 * @param worksheet Moodle's grading worksheet
 * @param canvasColumns the assignments in Canvas's gradebook, or none if they are not known
 */
public record Uploads(
        @Nullable String canvasColumn, @Nullable Worksheet worksheet, List<CanvasColumn> canvasColumns) {}
