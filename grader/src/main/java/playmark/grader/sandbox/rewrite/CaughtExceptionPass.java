package playmark.grader.sandbox.rewrite;

import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Charges for each exception that is caught, since throwing one takes far longer than a call. */
final class CaughtExceptionPass implements RewritePass {
    @Override
    public void apply(ClassNode type) {
        for (MethodNode method : type.methods) {
            method.tryCatchBlocks.stream()
                    .map(block -> block.handler)
                    .distinct()
                    .forEach(handler -> charge(method, handler));
        }
    }

    private static void charge(MethodNode method, LabelNode handler) {
        InsnList code = method.instructions;
        if (!(InstructionReader.real(handler) instanceof VarInsnNode store) || store.getOpcode() != Opcodes.ASTORE) {
            return;
        }
        // javac lets some handlers catch their own failures, and a charge that overflowed there would never end.
        List<TryCatchBlockNode> ownGuards = method.tryCatchBlocks.stream()
                .filter(block -> block.handler.equals(handler) && code.indexOf(block.end) > code.indexOf(store))
                .toList();
        if (ownGuards.stream()
                .allMatch(block ->
                        Objects.equals(InstructionReader.real(block.end), InstructionReader.real(store.getNext())))) {
            var stored = new LabelNode();
            ownGuards.forEach(block -> block.end = stored);
            code.insert(
                    store,
                    InstructionSnippets.of(
                            stored,
                            new VarInsnNode(Opcodes.ALOAD, store.var),
                            InstructionSnippets.callStatic(WorkMeter.class, "caught", "(Ljava/lang/Throwable;)V")));
        }
    }
}
