package playmark.grader.sandbox.faults;
import playmark.grader.base.text.Phrases;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import java.util.function.UnaryOperator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import java.util.stream.Stream;
import org.objectweb.asm.tree.JumpInsnNode;
import java.util.List;
import org.objectweb.asm.Opcodes;


/** Says what a mutant changes, in the terms of the source. */
final class FaultWording {
    /** In the order of the JVM's opcodes, each with what PIT puts in its place. */
    private static final List<String> ARITHMETIC = List.of("- for +", "+ for -", "/ for *", "* for /", "* for %");

    private static final int NUMERIC_TYPES = 4;

    private FaultWording() {}

    static String of(MutantGenerator.Mutant mutant, ClassNode type, String code) {
        AbstractInsnNode instruction = NoOpMutantFilter.instructionOf(type, mutant.details());
        int opcode = instruction.getOpcode();
        return switch (Phrases.simpleName(mutant.details().getMutator())) {
            case "ConditionalsBoundaryMutator" -> boundary(opcode, code);
            case "NegateConditionalsMutator" -> "with " + condition(instruction) + " reversed";
            case "MathMutator" ->
                opcode <= Opcodes.DREM
                        ? "with " + ARITHMETIC.get((opcode - Opcodes.IADD) / NUMERIC_TYPES)
                        : "with another bitwise operator";
            case "IncrementsMutator" -> "counting the other way";
            case "InvertNegsMutator" -> "without the minus sign";
            case "VoidMethodCallMutator" -> "without the call to " + ((MethodInsnNode) instruction).name;
            case "BooleanTrueReturnValsMutator" -> "always giving true";
            case "BooleanFalseReturnValsMutator" -> "always giving false";
            case "PrimitiveReturnsMutator" -> "always giving 0";
            case "NullReturnValsMutator" -> "always giving null";
            case "EmptyObjectReturnValsMutator" -> "always giving an empty value";
            default -> "with " + condition(instruction) + " skipped";
        };
    }

    /** A jump stands for a comparison or for its opposite, and only the source can tell which. */
    private static String boundary(int opcode, String code) {
        boolean lessOrNot = List.of(Opcodes.IFLT, Opcodes.IFGE, Opcodes.IF_ICMPLT, Opcodes.IF_ICMPGE)
                .contains(opcode);
        List<String> written = (lessOrNot ? Stream.of("<", ">=") : Stream.of(">", "<="))
                .filter(sign -> code.contains(" " + sign + " "))
                .toList();
        if (written.size() != 1) {
            return "with a comparison off by one";
        }
        String sign = written.get(0);
        return "with " + (sign.endsWith("=") ? sign.substring(0, 1) : sign + "=") + " for " + sign;
    }

    private static String condition(AbstractInsnNode jump) {
        long before = conditionsOnLine(jump, AbstractInsnNode::getPrevious);
        long all = before + 1 + conditionsOnLine(jump, AbstractInsnNode::getNext);
        return all == 1 ? "the condition" : "condition " + (before + 1) + " of " + all;
    }

    private static long conditionsOnLine(AbstractInsnNode from, UnaryOperator<AbstractInsnNode> step) {
        return Stream.iterate(step.apply(from), node -> node != null && !(node instanceof LineNumberNode), step)
                .filter(node -> node instanceof JumpInsnNode && node.getOpcode() != Opcodes.GOTO)
                .count();
    }
}
