package playmark.grader.assignment.designrules;

import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.MemberReference;

/** Says how much a method does. */
final class MethodWork {
    private MethodWork() {}

    /** Whether a method decides, computes or calls, unlike a constructor, a getter, a setter, a stub or a bare call to super. */
    static boolean isReal(MethodNode method) {
        return !method.name.startsWith("<")
                && (method.access & Opcodes.ACC_SYNTHETIC) == 0
                && Stream.of(method.instructions.toArray()).anyMatch(step -> isWork(method, step));
    }

    /**
     * A method's decisions and the changes that it makes, and one more if it goes by numbers or flags of its object's.
     * One that only passes a call on has 1.
     */
    static int size(MethodNode method) {
        int size = 0;
        boolean readsState = false;
        for (AbstractInsnNode instruction : method.instructions) {
            boolean changes = instruction.getOpcode() == Opcodes.PUTFIELD
                    || (instruction instanceof MethodInsnNode call
                            && call.desc.endsWith(")V")
                            && !call.name.equals(MemberReference.CONSTRUCTOR));
            size += changes || decides(instruction) ? 1 : 0;
            readsState |= instruction instanceof FieldInsnNode read
                    && read.getOpcode() == Opcodes.GETFIELD
                    && read.desc.length() == 1;
        }
        return size + (readsState ? 1 : 0);
    }

    static boolean decides(AbstractInsnNode instruction) {
        return instruction.getOpcode() != Opcodes.GOTO
                && !InstructionReader.jumpTargets(instruction).isEmpty();
    }

    private static boolean isWork(MethodNode method, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            boolean passesUp = opcode == Opcodes.INVOKESPECIAL && call.name.equals(method.name);
            boolean boxes = call.owner.startsWith("java/lang/") && call.name.equals("valueOf");
            return !passesUp && !boxes && !call.name.equals(MemberReference.CONSTRUCTOR);
        }
        return (opcode >= Opcodes.IADD && opcode <= Opcodes.IINC) || decides(instruction);
    }
}
