package playmark.grader.compile;

import java.io.Serializable;
import java.util.List;

/**
 * What the compiler made of some sources.
 *
 * @param errors the compiler's messages, each starting {@code File.java:line:}; there are no classes if there are any
 */
public record Compilation(Classes classes, List<String> errors) implements Serializable {
    public boolean succeeded() {
        return errors.isEmpty();
    }
}
