package playmark.grader.sandbox.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.sandbox.rewrite.runtime.ArrayAllocationLimit;

/** Shows the size of each new array to {@link ArrayAllocationLimit} first. */
final class ArraySizePass implements RewritePass {
    @Override
    public void apply(ClassNode type) {
        InstructionReader.forEach(type, (method, instruction) -> {
            boolean single =
                    instruction.getOpcode() == Opcodes.NEWARRAY || instruction.getOpcode() == Opcodes.ANEWARRAY;
            if (single && !isSmallConstant(instruction.getPrevious())) {
                method.instructions.insertBefore(instruction, check(Opcodes.DUP, "array", "(I)V"));
            } else if (instruction instanceof MultiANewArrayInsnNode grid && grid.dims > 1) {
                method.instructions.insertBefore(instruction, check(Opcodes.DUP2, "grid", "(II)V"));
            }
        });
    }

    private static InsnList check(int copySizes, String name, String descriptor) {
        return InstructionSnippets.of(
                new InsnNode(copySizes), InstructionSnippets.callStatic(ArrayAllocationLimit.class, name, descriptor));
    }

    /** Array literals are left alone, so that a large table still fits in its method. */
    private static boolean isSmallConstant(AbstractInsnNode size) {
        return size.getOpcode() >= Opcodes.ICONST_0 && size.getOpcode() <= Opcodes.BIPUSH;
    }
}
