package playmark.grader.design;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.design.Bytecode.Body;

/**
 * Follows values through one method's stack and local variables, in the order of its instructions. It puts marks in
 * place of the types that ASM's adapter tracks, and the adapter moves them about as the instructions would.
 */
final class Flow {
    private Flow() {}

    private record Mark(String origin) {}

    /** An instruction that is about to run. The stack is valid only during the call that is given this. */
    record Step(Body body, AbstractInsnNode instruction, int line, List<Object> stack) {
        /** Where the value this many slots below the top of the stack came from, if it is being followed. */
        Optional<String> originAt(int depth) {
            int index = stack.size() - 1 - depth;
            return index >= 0 && stack.get(index) instanceof Mark mark ? Optional.of(mark.origin()) : Optional.empty();
        }

        String place() {
            return Bytecode.place(body.owner().sourceFile, line);
        }
    }

    /** Shows each step to {@code visitor}; {@code origin} names the reference that a step pushes, to follow it. */
    static void walk(Body body, Function<Step, Optional<String>> origin, Consumer<Step> visitor) {
        MethodNode method = body.method();
        var types = new AnalyzerAdapter(body.owner().name, method.access, method.name, method.desc, null);
        List<Object> stack = types.stack;
        List<Object> locals = types.locals;
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof FrameNode) {
                List<Object> stackBefore = new ArrayList<>(stack);
                List<Object> localsBefore = new ArrayList<>(locals);
                instruction.accept(types);
                stack = keepMarks(stackBefore, types.stack);
                locals = keepMarks(localsBefore, types.locals);
            } else if (instruction.getOpcode() >= 0 && types.stack != null) {
                var step = new Step(body, instruction, line, stack);
                visitor.accept(step);
                Optional<String> pushed =
                        instruction.getOpcode() == Opcodes.CHECKCAST ? step.originAt(0) : origin.apply(step);
                instruction.accept(types);
                if (pushed.isPresent()) {
                    stack.set(stack.size() - 1, new Mark(pushed.get()));
                }
            }
        }
    }

    /** Where paths join, the class file gives the types afresh, which would wipe the marks. */
    private static List<Object> keepMarks(List<Object> before, List<Object> after) {
        for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
            if (before.get(i) instanceof Mark && after.get(i) instanceof String) {
                after.set(i, before.get(i));
            }
        }
        return after;
    }
}
