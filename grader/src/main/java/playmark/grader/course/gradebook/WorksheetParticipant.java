package playmark.grader.course.gradebook;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import playmark.grader.course.export.StudentIdentity;

/**
 * What Moodle's worksheet says of a participant. Its times are in the zone of whoever downloaded it, and null if they
 * are absent, ambiguous or not in English.
 *
 * @param hasOwnDeadline whether the row shows an extension or an override, even if its date cannot be read
 * @param draft whether the work was saved, but not submitted
 * @param grade the cell as it stands
 */
public record WorksheetParticipant(
        StudentIdentity student,
        @Nullable LocalDateTime submitted,
        boolean hasOwnDeadline,
        @Nullable LocalDateTime ownDeadline,
        boolean draft,
        String grade) {}
