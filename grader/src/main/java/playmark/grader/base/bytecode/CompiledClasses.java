package playmark.grader.base.bytecode;

import java.io.Serializable;
import java.util.Map;

/**
 * Compiled classes, as javac wrote them, with line numbers.
 *
 * @param byName each class file by its binary name, such as {@code game.Player$1}
 */
public record CompiledClasses(Map<String, byte[]> byName) implements Serializable {
    /** No classes at all. */
    public static final CompiledClasses NONE = new CompiledClasses(Map.of());
}
