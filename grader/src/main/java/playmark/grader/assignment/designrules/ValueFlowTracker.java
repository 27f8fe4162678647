package playmark.grader.assignment.designrules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.base.bytecode.InstructionReader;

/**
 * Follows values through one method's stack and local variables, in the order of its instructions. It puts marks in
 * place of the types that ASM's adapter tracks, and the adapter moves them about as the instructions would.
 */
final class ValueFlowTracker {
    private static final Set<Object> NARROW = Set.of(Opcodes.INTEGER, Opcodes.FLOAT);

    private static final Set<Object> WIDE = Set.of(Opcodes.LONG, Opcodes.DOUBLE);

    private ValueFlowTracker() {}

    private record Mark(Object origin) {}

    private record State(List<Object> stack, List<Object> locals) {
        static final State NONE = new State(List.of(), List.of());

        static State of(AnalyzerAdapter types) {
            return new State(List.copyOf(types.stack), List.copyOf(types.locals));
        }
    }

    /** An instruction that is about to run. The stack is valid only during the call that is given this. */
    record Step<T>(
            Class<T> originType, Body body, AbstractInsnNode instruction, List<Object> stack, List<Object> locals) {
        /** Where the value this many slots below the top of the stack came from, if it is being followed. */
        Optional<T> originAt(int depth) {
            return origin(stack, stack.size() - 1 - depth);
        }

        Optional<T> originOfLocal(int slot) {
            return origin(locals, slot);
        }

        private Optional<T> origin(List<Object> slots, int index) {
            return index >= 0 && index < slots.size() && slots.get(index) instanceof Mark mark
                    ? Optional.of(originType.cast(mark.origin()))
                    : Optional.empty();
        }

        String place() {
            return body.placeOf(instruction);
        }
    }

    /** Shows each step to {@code visitor}; {@code origin} names the value that a step pushes, to follow it. A long or a double is marked in its second slot. */
    static <T> void walk(
            Body body, Class<T> originType, Function<Step<T>, Optional<T>> origin, Consumer<Step<T>> visitor) {
        MethodNode method = body.method();
        var types = new AnalyzerAdapter(body.owner().name, method.access, method.name, method.desc, null);
        Map<LabelNode, State> arrivals = new HashMap<>();
        State arrival = State.NONE;

        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                arrival = types.stack == null ? arrivals.getOrDefault(label, State.NONE) : State.of(types);
            } else if (instruction instanceof FrameNode) {
                instruction.accept(types);
                keepMarks(arrival.stack(), types.stack);
                keepMarks(arrival.locals(), types.locals);
            } else if (instruction.getOpcode() >= 0 && types.stack != null) {
                var step = new Step<>(originType, body, instruction, types.stack, types.locals);
                visitor.accept(step);
                InstructionReader.jumpTargets(instruction)
                        .forEach(label -> arrivals.putIfAbsent(label, State.of(types)));
                Optional<T> pushed =
                        instruction.getOpcode() == Opcodes.CHECKCAST ? step.originAt(0) : origin.apply(step);
                instruction.accept(types);
                pushed.ifPresent(name -> types.stack.set(types.stack.size() - 1, new Mark(name)));
            }
        }
    }

    /** Where paths join, the class file gives the types afresh. The marks of one path that leads there are kept. */
    private static void keepMarks(List<Object> before, List<Object> after) {
        for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
            if (before.get(i) instanceof Mark
                    && (after.get(i) instanceof String
                            || NARROW.contains(after.get(i))
                            || (i > 0 && WIDE.contains(after.get(i - 1))))) {
                after.set(i, before.get(i));
            }
        }
    }
}
