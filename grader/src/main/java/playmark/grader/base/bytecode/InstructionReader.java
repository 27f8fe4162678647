package playmark.grader.base.bytecode;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Answers questions about the instructions of a class. */
public final class InstructionReader {
    private InstructionReader() {}

    /** Visits each instruction that a class has now. The visitor may add instructions and methods, and remove its own. */
    public static void forEach(ClassNode type, BiConsumer<MethodNode, AbstractInsnNode> visitor) {
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                visitor.accept(method, instruction);
            }
        }
    }

    /** The first real instruction of a method that has a body. */
    public static AbstractInsnNode first(MethodNode method) {
        return Objects.requireNonNull(real(method.instructions.getFirst()));
    }

    /** The first real instruction from this node on, past labels, lines and frames. */
    public static @Nullable AbstractInsnNode real(@Nullable AbstractInsnNode from) {
        AbstractInsnNode node = from;
        while (node != null && node.getOpcode() < 0) {
            node = node.getNext();
        }
        return node;
    }

    /** The source line of an instruction, or 0 if it has none. */
    public static int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode node = instruction; node != null; node = node.getPrevious()) {
            if (node instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** The call that an instruction makes, or that it stands for if it is a method reference. */
    public static @Nullable MethodInsnNode callOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return call;
        }
        if (instruction instanceof InvokeDynamicInsnNode dynamic
                && dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && dynamic.bsmArgs[1] instanceof Handle target) {
            int opcode = switch (target.getTag()) {
                case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
                case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
                case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
                default -> Opcodes.INVOKESPECIAL;
            };
            return new MethodInsnNode(
                    opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        }
        return null;
    }

    /** The labels that a jump or a switch may go to. */
    public static List<LabelNode> jumpTargets(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode choice) {
            return Stream.concat(choice.labels.stream(), Stream.of(choice.dflt)).toList();
        }
        if (instruction instanceof LookupSwitchInsnNode choice) {
            return Stream.concat(choice.labels.stream(), Stream.of(choice.dflt)).toList();
        }
        return instruction instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
    }
}
