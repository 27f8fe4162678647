package playmark.grader.sandbox.rewrite;

import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.MemberReference;

/** Turns class files into trees that can be added to, and back. */
public final class ClassNodeCodec {
    private ClassNodeCodec() {}

    public static ClassNode read(byte[] bytes) {
        var node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        return node;
    }

    /** Writes a class that has been added to, and throws {@link ClassTooLargeToRewriteException} if it has outgrown the JVM's limits. */
    public static byte[] write(ClassNode type) {
        try {
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            return writer.toByteArray();
        } catch (MethodTooLargeException e) {
            int line = type.methods.stream()
                    .filter(method -> method.name.equals(e.getMethodName()) && method.desc.equals(e.getDescriptor()))
                    .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                    .mapToInt(InstructionReader::lineOf)
                    .filter(number -> number > 0)
                    .findFirst()
                    .orElse(1);
            String what = switch (e.getMethodName()) {
                case "<init>" -> "a constructor";
                case "<clinit>" -> "the static initialiser";
                default -> "the method " + e.getMethodName();
            };
            throw new ClassTooLargeToRewriteException(
                    type.sourceFile + ":" + line + ": " + what + " is too large to grade: with the grader's checks in"
                            + " it, it passes Java's limit of 64 KB a method. Split it into smaller methods.",
                    e);
        } catch (ClassTooLargeException e) {
            throw new ClassTooLargeToRewriteException(
                    type.sourceFile + ":1: the class " + MemberReference.shortName(type.name)
                            + " is too large to grade: with"
                            + " the grader's checks in it, it passes Java's limit. Split it into smaller classes.",
                    e);
        }
    }
}
