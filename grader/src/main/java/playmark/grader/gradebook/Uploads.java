package playmark.grader.gradebook;

import org.jspecify.annotations.Nullable;

/**
 * What the TA gave so that grades can go back to the LMS.
 *
 * @param canvasColumn the assignment's column in Canvas's gradebook, such as {@code Project 3 (48213)}
 * @param worksheet Moodle's grading worksheet
 */
public record Uploads(
        @Nullable String canvasColumn, @Nullable Worksheet worksheet) {}
