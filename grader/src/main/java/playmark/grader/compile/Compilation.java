package playmark.grader.compile;

import java.io.Serializable;
import java.util.List;

/**
 * What the compiler made of some sources.
 *
 * @param errors if there are any, a game has no classes, and tests have only those of the files that have none
 */
public record Compilation(Classes classes, List<CompileError> errors) implements Serializable {
    /** That of no sources at all. */
    public static final Compilation NONE = new Compilation(Classes.NONE, List.of());

    public boolean succeeded() {
        return errors.isEmpty();
    }
}
