package playmark.grader.sandbox.studenttests;

import java.util.function.IntConsumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/**
 * A generated class through which instrumented code reports to us. Each submission's loader has its own, so nothing
 * is shared between two runs, and its name is one that no Java source can spell.
 */
final class CoverageHookClass {
    static final String NAME = "playmark-hooks";

    /** The signal that an assertion has run. A signal of 0 or more is a class whose static initialiser has ended. */
    static final int ASSERTED = -1;

    /** The signal that a static initialiser of the main code has begun. */
    static final int INITIALISING = -2;

    /** The operand stack that {@link #loadProbes} needs. */
    static final int STACK = 2;

    private static final String PROBES = "probes";
    private static final String PROBES_TYPE = "[[Z";
    private static final String LISTENER = "listener";
    private static final String LISTENER_TYPE = "Ljava/util/function/IntConsumer;";

    private CoverageHookClass() {}

    static byte[] classFile() {
        var writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER, NAME, null, "java/lang/Object", null);
        // Synthetic fields are not taken for the student's static state.
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        writer.visitField(access, PROBES, PROBES_TYPE, null, null);
        writer.visitField(access, LISTENER, LISTENER_TYPE, null, null);
        return writer.toByteArray();
    }

    static void connect(ClassLoader loader, boolean[][] probes, IntConsumer listener) {
        try {
            Class<?> hooks = loader.loadClass(NAME);
            hooks.getField(PROBES).set(null, probes);
            hooks.getField(LISTENER).set(null, listener);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the coverage hooks did not load", e);
        }
    }

    /** Writes code that pushes one class's probes. */
    static void loadProbes(MethodVisitor code, int classIndex) {
        code.visitFieldInsn(Opcodes.GETSTATIC, NAME, PROBES, PROBES_TYPE);
        code.visitLdcInsn(classIndex);
        code.visitInsn(Opcodes.AALOAD);
    }

    /** Code that sends a signal and leaves the stack as it was. */
    static InsnList signal(int signal) {
        var code = new MethodNode();
        code.visitFieldInsn(Opcodes.GETSTATIC, NAME, LISTENER, LISTENER_TYPE);
        code.visitLdcInsn(signal);
        code.visitMethodInsn(Opcodes.INVOKEINTERFACE, "java/util/function/IntConsumer", "accept", "(I)V", true);
        return code.instructions;
    }
}
