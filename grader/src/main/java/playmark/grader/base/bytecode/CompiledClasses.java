package playmark.grader.base.bytecode;

import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * Compiled classes, as javac wrote them, with line numbers.
 *
 * @param byName each class file by its binary name, such as {@code game.Player$1}
 */
public record CompiledClasses(Map<String, byte[]> byName) implements Serializable {
    /** No classes at all. */
    public static final CompiledClasses NONE = new CompiledClasses(Map.of());

    /** The name of the file that one of these classes was written in, without its folders. */
    public String sourceFileOf(String binaryName) {
        var type = new ClassNode();
        new ClassReader(Objects.requireNonNull(byName.get(binaryName))).accept(type, ClassReader.SKIP_CODE);
        return type.sourceFile;
    }
}
