package playmark.grader.sandbox.rewrite;

import java.io.Serializable;
import java.util.List;
import playmark.grader.base.bytecode.CompiledClasses;

/**
 * Classes that are ready for a {@link StudentClassLoader}.
 *
 * @param notes for the student, on why the code is not repeatable by itself; each starts {@code File.java:line:}
 */
public record RewrittenClasses(CompiledClasses classes, List<String> notes) implements Serializable {}
