package playmark.grader.guard;

import java.io.Serializable;
import java.util.List;
import playmark.grader.compile.Classes;

/**
 * Classes that are ready for a {@link StudentLoader}.
 *
 * @param notes for the student, on why the code is not repeatable by itself; each starts {@code File.java:line:}
 */
public record Guarded(Classes classes, List<String> notes) implements Serializable {}
