package playmark.grader.sandbox.faults;

import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import playmark.grader.base.text.Phrases;

/** Recognises the mutations that alter nothing an author wrote. PIT's front end drops them, and its engine does not. */
final class NoOpMutantFilter {
    private static final Set<Integer> ZEROS =
            Set.of(Opcodes.ICONST_0, Opcodes.LCONST_0, Opcodes.FCONST_0, Opcodes.DCONST_0);

    private NoOpMutantFilter() {}

    /** The instruction that a mutation replaces. */
    static AbstractInsnNode instructionOf(ClassNode type, MutationDetails mutation) {
        Location location = mutation.getId().getLocation();
        return type.methods.stream()
                .filter(each ->
                        each.name.equals(location.getMethodName()) && each.desc.equals(location.getMethodDesc()))
                .findFirst()
                .orElseThrow()
                .instructions
                .get(mutation.getInstructionIndex());
    }

    /** Whether it makes a return give the constant that it gives already, or lies in a method that javac gave a record. */
    static boolean isNoOp(ClassNode type, MutationDetails mutation) {
        AbstractInsnNode before = instructionOf(type, mutation).getPrevious();
        // A frame is not skipped: it means that a jump brings some other value here.
        while (before instanceof LabelNode || before instanceof LineNumberNode) {
            before = before.getPrevious();
        }
        if (before instanceof InvokeDynamicInsnNode call) {
            return call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
        }
        return before != null && isWhatItReturns(Phrases.simpleName(mutation.getMutator()), before);
    }

    private static boolean isWhatItReturns(String mutator, AbstractInsnNode value) {
        return switch (mutator) {
            case "BooleanFalseReturnValsMutator", "PrimitiveReturnsMutator" -> ZEROS.contains(value.getOpcode());
            case "BooleanTrueReturnValsMutator" -> value.getOpcode() == Opcodes.ICONST_1;
            case "NullReturnValsMutator" -> value.getOpcode() == Opcodes.ACONST_NULL;
            case "EmptyObjectReturnValsMutator" -> isEmpty(value);
            default -> false;
        };
    }

    private static boolean isEmpty(AbstractInsnNode value) {
        if (value instanceof MethodInsnNode call) {
            return call.owner.startsWith("java/util/") && call.desc.startsWith("()") && call.name.matches("of|empty.*");
        }
        return value instanceof LdcInsnNode constant && "".equals(constant.cst);
    }
}
