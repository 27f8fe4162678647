package playmark.grader.course.marks;

/**
 * A deduction applied, a comment, or both.
 *
 * @param deduction its id, or empty
 * @param file the source's path, or empty if the note is about the whole work
 * @param code the line as the marker saw it
 */
public record MarkerNote(String deduction, String file, int line, String code, String comment) {}
