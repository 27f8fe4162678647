package playmark.grader.gradebook;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import playmark.grader.intake.Student;

/**
 * What Moodle's worksheet says of a participant.
 *
 * @param submitted in the time zone of whoever downloaded the worksheet, or null if it is absent, ambiguous or not in English
 */
public record Listed(Student student, @Nullable LocalDateTime submitted) {}
