package playmark.grader.sandbox.rewrite;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Charges the meter where each method starts and where each backward jump lands, which is a loop's first line. */
final class WorkMeteringPass implements RewritePass {
    @Override
    public void apply(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                chargeLoops(type, method);
                // An initialiser runs in some scenarios only, and is not on its own budget until its first hook.
                if (!method.name.equals("<clinit>")) {
                    chargeEntry(method);
                }
            }
        }
    }

    private static void chargeEntry(MethodNode method) {
        AbstractInsnNode first = method.instructions.getFirst();
        InsnList charge = InstructionSnippets.of(InstructionSnippets.callStatic(WorkMeter.class, "call", "()V"));
        if (!(first instanceof LabelNode start)) {
            method.instructions.insert(charge);
        } else if (!isJumpTarget(start)) {
            insertAt(method, start, charge, method.tryCatchBlocks);
        }
    }

    private static boolean isJumpTarget(LabelNode label) {
        for (AbstractInsnNode node = label; node.getOpcode() < 0; node = node.getNext()) {
            if (node instanceof FrameNode) {
                return true;
            }
        }
        return false;
    }

    private static void chargeLoops(ClassNode type, MethodNode method) {
        InsnList code = method.instructions;
        Map<LabelNode, AbstractInsnNode> lastJumpTo = new LinkedHashMap<>();
        for (AbstractInsnNode instruction : code) {
            for (LabelNode target : InstructionReader.jumpTargets(instruction)) {
                if (code.indexOf(target) < code.indexOf(instruction)) {
                    lastJumpTo.put(target, instruction);
                }
            }
        }
        long methodId = (long) (type.name + method.name + method.desc).hashCode() << Integer.SIZE;
        lastJumpTo.forEach((head, lastJump) -> {
            List<TryCatchBlockNode> insideLoop = method.tryCatchBlocks.stream()
                    .filter(block -> code.indexOf(block.handler) < code.indexOf(lastJump))
                    .toList();
            InsnList charge = InstructionSnippets.of(
                    new LdcInsnNode(methodId | code.indexOf(head)),
                    InstructionSnippets.callStatic(WorkMeter.class, "loop", "(J)V"));
            insertAt(method, head, charge, insideLoop);
        });
    }

    /** Puts a charge at a label, outside the given try blocks if they start there, so that they cannot swallow it. */
    private static void insertAt(MethodNode method, LabelNode at, InsnList charge, List<TryCatchBlockNode> blocks) {
        var after = new LabelNode();
        charge.add(after);
        method.instructions.insertBefore(InstructionReader.real(at), charge);
        for (TryCatchBlockNode block : blocks) {
            if (block.start.equals(at)) {
                block.start = after;
            }
        }
        InstructionSnippets.relabelConstruction(method, at, after);
    }
}
