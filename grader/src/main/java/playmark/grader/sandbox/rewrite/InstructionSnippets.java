package playmark.grader.sandbox.rewrite;

import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Builds and reads short runs of instructions. */
final class InstructionSnippets {
    private InstructionSnippets() {}

    static MethodInsnNode callStatic(Class<?> owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, false);
    }

    static InsnList of(AbstractInsnNode... instructions) {
        var list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    /** Inserts code where jumps to an instruction will run it too. */
    static void insertBefore(MethodNode method, AbstractInsnNode instruction, InsnList code) {
        var after = new LabelNode();
        for (AbstractInsnNode node = instruction.getPrevious();
                node != null && node.getOpcode() < 0;
                node = node.getPrevious()) {
            if (node instanceof LabelNode label && instruction.getOpcode() == Opcodes.NEW) {
                relabelConstruction(method, label, after);
            }
        }
        code.add(after);
        method.instructions.insertBefore(instruction, code);
    }

    /** A frame names an object under construction by the label of its NEW, so it must follow when that moves. */
    static void relabelConstruction(MethodNode method, LabelNode from, LabelNode to) {
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof FrameNode frame) {
                if (frame.stack != null) {
                    Collections.replaceAll(frame.stack, from, to);
                }
                if (frame.local != null) {
                    Collections.replaceAll(frame.local, from, to);
                }
            }
        }
    }

    /** The first real instruction of a method that has a body. */
    static AbstractInsnNode first(MethodNode method) {
        return Objects.requireNonNull(real(method.instructions.getFirst()));
    }

    /** The first real instruction from this node on, past labels, lines and frames. */
    static @Nullable AbstractInsnNode real(@Nullable AbstractInsnNode from) {
        AbstractInsnNode node = from;
        while (node != null && node.getOpcode() < 0) {
            node = node.getNext();
        }
        return node;
    }

    /** The source line of an instruction, or 0 if it has none. */
    static int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode node = instruction; node != null; node = node.getPrevious()) {
            if (node instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** The call that an instruction makes, or that it stands for if it is a method reference. */
    static @Nullable MethodInsnNode callOf(AbstractInsnNode instruction) {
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
}
