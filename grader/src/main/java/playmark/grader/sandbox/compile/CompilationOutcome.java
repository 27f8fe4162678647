package playmark.grader.sandbox.compile;

import java.io.Serializable;
import java.util.List;
import playmark.grader.base.bytecode.CompiledClasses;

/**
 * What the compiler made of some sources.
 *
 * @param errors if there are any, a game has no classes, and tests have only those of the files that have none
 */
public record CompilationOutcome(CompiledClasses classes, List<CompileError> errors) implements Serializable {
    /** That of no sources at all. */
    public static final CompilationOutcome NONE = new CompilationOutcome(CompiledClasses.NONE, List.of());

    public boolean succeeded() {
        return errors.isEmpty();
    }
}
