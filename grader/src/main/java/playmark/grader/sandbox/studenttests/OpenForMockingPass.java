package playmark.grader.sandbox.studenttests;

import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;

/**
 * Takes {@code final} and {@code sealed} off a student's classes, so that a subclass can mock what Mockito's inline
 * mock maker can at home. Records and enums are opened too, at the price that {@code Class.isRecord} answers false.
 */
final class OpenForMockingPass {
    private OpenForMockingPass() {}

    static Map<String, byte[]> open(Map<String, byte[]> classes) {
        Map<String, byte[]> opened = new TreeMap<>();
        classes.forEach((name, bytes) -> opened.put(name, open(bytes)));
        return opened;
    }

    private static byte[] open(byte[] bytes) {
        ClassNode type = ClassNodeCodec.read(bytes);
        type.access &= ~Opcodes.ACC_FINAL;
        type.permittedSubclasses = null;
        type.methods.forEach(method -> method.access &= ~Opcodes.ACC_FINAL);
        // Reflection reads a nested class's modifiers from here.
        type.innerClasses.forEach(inner -> inner.access &= ~Opcodes.ACC_FINAL);
        return ClassNodeCodec.write(type);
    }
}
