package playmark.grader.intake;

/** Where a class's submissions came from. */
public enum Lms {
    CANVAS,
    MOODLE,
    GRADESCOPE,
    /** A plain folder or archive that holds a folder or an archive for each student. */
    NONE
}
