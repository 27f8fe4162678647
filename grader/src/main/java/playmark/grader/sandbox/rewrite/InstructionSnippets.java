package playmark.grader.sandbox.rewrite;

import java.util.Collections;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.base.bytecode.InstructionReader;

/** Builds short runs of instructions, and puts them into methods. */
public final class InstructionSnippets {
    private InstructionSnippets() {}

    public static MethodInsnNode callStatic(Class<?> owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, false);
    }

    public static InsnList of(AbstractInsnNode... instructions) {
        var list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    /** Adds code wherever a source line begins. It is given the line's number, and may be empty. */
    public static void atEachLine(MethodNode method, IntFunction<InsnList> code) {
        for (AbstractInsnNode node : method.instructions.toArray()) {
            if (node instanceof LineNumberNode start) {
                AbstractInsnNode first = InstructionReader.real(start);
                if (first != null) {
                    insertBefore(method, first, code.apply(start.line));
                }
            }
        }
    }

    /** Adds code wherever a method returns. */
    public static void atEachReturn(MethodNode method, Supplier<InsnList> code) {
        Stream.of(method.instructions.toArray())
                .filter(exit -> exit.getOpcode() >= Opcodes.IRETURN && exit.getOpcode() <= Opcodes.RETURN)
                .forEach(exit -> method.instructions.insertBefore(exit, code.get()));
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

    /** Makes code act below the topmost objects on the stack, which wait meanwhile in free local variables. */
    public static InsnList below(int objects, int freeSlot, AbstractInsnNode... instructions) {
        InsnList code = of(instructions);
        for (int slot = freeSlot; slot < freeSlot + objects; slot++) {
            code.insert(new VarInsnNode(Opcodes.ASTORE, slot));
            code.add(new VarInsnNode(Opcodes.ALOAD, slot));
        }
        return code;
    }

    /** Adds code at the start of a class's static initialiser, if it has one, and wherever that returns. */
    public static void surroundInitialiser(ClassNode type, InsnList begin, Supplier<InsnList> end) {
        for (MethodNode method : type.methods) {
            if (method.name.equals("<clinit>")) {
                method.instructions.insert(begin);
                atEachReturn(method, end);
            }
        }
    }
}
