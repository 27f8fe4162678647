package playmark.grader.course.export;

import org.apache.commons.lang3.StringUtils;
import playmark.stage.Ids;

/** Where a class's submissions came from. */
public enum LmsKind {
    CANVAS,
    MOODLE,
    GRADESCOPE,
    BLACKBOARD,
    BRIGHTSPACE,
    /** A folder of clones. */
    GIT,
    /** A plain folder or archive that holds a folder or an archive for each student. */
    NONE;

    /** Such as {@code Canvas}. */
    public String title() {
        return StringUtils.capitalize(Ids.of(name()));
    }
}
