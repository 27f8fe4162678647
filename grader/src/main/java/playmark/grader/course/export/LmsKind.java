package playmark.grader.course.export;

/** Where a class's submissions came from. */
public enum LmsKind {
    CANVAS,
    MOODLE,
    GRADESCOPE,
    /** A plain folder or archive that holds a folder or an archive for each student. */
    NONE
}
