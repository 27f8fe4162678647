package playmark.grader.sandbox.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import playmark.grader.sandbox.rewrite.runtime.ArrayAllocationLimit;

/** Shows the size of each new array to {@link ArrayAllocationLimit} first. */
final class ArraySizePass implements RewritePass {
    @Override
    public ClassNode apply(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                boolean single =
                        instruction.getOpcode() == Opcodes.NEWARRAY || instruction.getOpcode() == Opcodes.ANEWARRAY;
                if (single && !isSmallConstant(instruction.getPrevious())) {
                    method.instructions.insertBefore(
                            instruction,
                            InstructionSnippets.of(
                                    new InsnNode(Opcodes.DUP),
                                    InstructionSnippets.callStatic(ArrayAllocationLimit.class, "array", "(I)V")));
                } else if (instruction instanceof MultiANewArrayInsnNode grid && grid.dims > 1) {
                    method.instructions.insertBefore(
                            instruction,
                            InstructionSnippets.of(
                                    new InsnNode(Opcodes.DUP2),
                                    InstructionSnippets.callStatic(ArrayAllocationLimit.class, "grid", "(II)V")));
                }
            }
        }
        return type;
    }

    /** Array literals are left alone, so that a large table still fits in its method. */
    private static boolean isSmallConstant(AbstractInsnNode size) {
        return size.getOpcode() >= Opcodes.ICONST_0 && size.getOpcode() <= Opcodes.BIPUSH;
    }
}
