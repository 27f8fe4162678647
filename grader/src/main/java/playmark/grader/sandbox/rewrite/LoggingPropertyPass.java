package playmark.grader.sandbox.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.grader.base.bytecode.InstructionReader;

/** Takes out calls that set a property of the logging, such as its format. Setting any other is left to be refused. */
final class LoggingPropertyPass implements RewritePass {
    @Override
    public void apply(ClassNode type) {
        InstructionReader.forEach(type, (method, instruction) -> {
            if (instruction instanceof LdcInsnNode load
                    && load.cst instanceof String key
                    && key.startsWith("java.util.logging.")
                    && InstructionReader.real(load.getNext()) instanceof LdcInsnNode value
                    && InstructionReader.real(value.getNext()) instanceof MethodInsnNode call
                    && call.owner.equals("java/lang/System")
                    && call.name.equals("setProperty")) {
                method.instructions.insert(
                        call, InstructionSnippets.of(new InsnNode(Opcodes.POP2), new InsnNode(Opcodes.ACONST_NULL)));
                method.instructions.remove(call);
            }
        });
    }
}
