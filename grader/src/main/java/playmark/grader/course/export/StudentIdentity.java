package playmark.grader.course.export;

/**
 * Who handed something in, as far as the export says. What it does not say is empty.
 *
 * @param lmsId Canvas's user id, or Moodle's participant id
 * @param studentNumber the institution's own id
 */
public record StudentIdentity(String name, String lmsId, String studentNumber, String email) {}
