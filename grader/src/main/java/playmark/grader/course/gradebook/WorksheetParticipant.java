package playmark.grader.course.gradebook;

import playmark.grader.course.export.StudentIdentity;

/**
 * What Moodle's worksheet says of a participant. Its cells are as they stand, with times in the zone of whoever
 * downloaded it, and empty if the worksheet lacks them or is not in English.
 *
 * @param ownDeadline the date of an extension or an override, or {@code ?} if it is in another language
 * @param draft whether the work was saved, but not submitted
 */
public record WorksheetParticipant(
        StudentIdentity student, String submitted, String ownDeadline, boolean draft, String grade) {}
