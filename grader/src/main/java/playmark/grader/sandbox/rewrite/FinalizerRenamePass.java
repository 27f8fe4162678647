package playmark.grader.sandbox.rewrite;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/**
 * Renames {@code finalize}, so that only the student's own calls run it. The JVM would do so on another thread, perhaps
 * during another submission, where even a refusal would do harm. Java never promises to run a finalizer.
 */
record FinalizerRenamePass(StudentClassHierarchy hierarchy) implements RewritePass {
    private static final String NAME = "finalize";
    private static final String RENAMED = "finalize-by-hand";
    private static final String DESCRIPTOR = "()V";

    boolean renames(MethodInsnNode call) {
        return call.name.equals(NAME)
                && call.desc.equals(DESCRIPTOR)
                && (hierarchy.studentDeclares(call.owner, NAME, DESCRIPTOR)
                        || hierarchy.studentDeclares(call.owner, RENAMED, DESCRIPTOR));
    }

    @Override
    public void apply(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (method.name.equals(NAME) && method.desc.equals(DESCRIPTOR)) {
                method.name = RENAMED;
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && renames(call)) {
                    call.name = RENAMED;
                } else if (instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.name.equals(NAME)
                        && lambda.bsmArgs[0].toString().equals(DESCRIPTOR)) {
                    lambda.name = RENAMED;
                }
            }
        }
    }
}
