package playmark.grader.sandbox.faults;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.grader.base.text.Phrases;

/** Says what a mutant changes, in the terms of the source. */
final class FaultWording {
    /** In the order of the JVM's opcodes, each with what PIT puts in its place. */
    private static final List<String> ARITHMETIC = List.of("- for +", "+ for -", "/ for *", "* for /", "* for %");

    private static final int NUMERIC_TYPES = 4;

    private FaultWording() {}

    static String of(MutantGenerator.Mutant mutant, ClassNode type, String code) {
        AbstractInsnNode instruction = NoOpMutantFilter.instructionOf(type, mutant.details());
        int opcode = instruction.getOpcode();
        String result = LambdaNames.isLambda(mutant.method()) ? "With the lambda's result" : "With the result";
        return switch (Phrases.simpleName(mutant.details().getMutator())) {
            case "ConditionalsBoundaryMutator" -> boundary(opcode, code);
            case "MathMutator" ->
                opcode <= Opcodes.DREM
                        ? "With " + ARITHMETIC.get((opcode - Opcodes.IADD) / NUMERIC_TYPES)
                        : "With another bitwise operator";
            case "IncrementsMutator" -> "With the count going the other way";
            case "InvertNegsMutator" -> "Without the minus sign";
            case "VoidMethodCallMutator" -> "Without the call to " + ((MethodInsnNode) instruction).name;
            case "BooleanTrueReturnValsMutator" -> result + " always true";
            case "BooleanFalseReturnValsMutator" -> result + " always false";
            case "PrimitiveReturnsMutator" -> result + " always 0";
            case "NullReturnValsMutator" -> result + " always null";
            case "EmptyObjectReturnValsMutator" -> result + " always empty";
            default ->
                instruction instanceof JumpInsnNode jump ? alwaysTaken(jump) : "With the switch's cases mixed up";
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
            return "With a comparison off by one";
        }
        String sign = written.get(0);
        return "With " + (sign.endsWith("=") ? sign.substring(0, 1) : sign + "=") + " for " + sign;
    }

    /** javac jumps when a condition is false, except past the rest of an {@code ||}, and back in a {@code do} loop. */
    private static String alwaysTaken(JumpInsnNode jump) {
        long before = conditionsOnLine(jump, AbstractInsnNode::getPrevious);
        long all = before + 1 + conditionsOnLine(jump, AbstractInsnNode::getNext);
        String which = all == 1 ? "the condition" : "condition " + (before + 1) + " of " + all;
        boolean isFalse = Stream.<AbstractInsnNode>iterate(jump, Objects::nonNull, AbstractInsnNode::getNext)
                .anyMatch(node -> jump.label.equals(node.getNext()) && !isCondition(node));
        return isFalse ? "With " + which + " always false" : "With the outcome of " + which + " fixed";
    }

    private static long conditionsOnLine(AbstractInsnNode from, UnaryOperator<AbstractInsnNode> step) {
        return Stream.iterate(step.apply(from), node -> node != null && !(node instanceof LineNumberNode), step)
                .filter(FaultWording::isCondition)
                .count();
    }

    private static boolean isCondition(AbstractInsnNode node) {
        return node instanceof JumpInsnNode && node.getOpcode() != Opcodes.GOTO;
    }
}
