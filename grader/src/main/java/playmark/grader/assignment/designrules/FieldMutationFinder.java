package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaField;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.assignment.designrules.ValueFlowTracker.Step;
import playmark.grader.base.bytecode.InstructionReader;

/** Finds where the code changes the array or collection that a field holds, after it has been set up. */
final class FieldMutationFinder {
    private static final Pattern CHANGING_METHOD = Pattern.compile(
            "(add|remove|put|offer|poll|compute|replace|retain).*|clear|set|setValue|sort|merge|push|pop|flip");
    private static final Pattern CHANGING_FUNCTION =
            Pattern.compile("addAll|copy|fill|replaceAll|reverse|rotate|setAll|shuffle|sort|swap");
    /** Methods that give a part or a view, so that a change to the result changes the whole. */
    private static final Pattern VIEW =
            Pattern.compile("get|getValue|next|iterator|listIterator|subList|keySet|values|entrySet|asList");

    private static final Pattern CONTAINER =
            Pattern.compile("java/util/.*(Collection|List|Set|Map|Queue|Deque|Stack|Vector|table|Iterator|Entry)");

    private final MethodInstructions code;
    private final Map<String, String> places = new HashMap<>();

    FieldMutationFinder(MethodInstructions code) {
        this.code = code;
        Set<String> setUp = staticSetUp(code.bodies());
        for (Body body : code.bodies()) {
            if (!setUp.contains(body.key())) {
                ValueFlowTracker.walk(
                        body,
                        String.class,
                        this::origin,
                        step -> changed(step).ifPresent(field -> places.putIfAbsent(field, step.place())));
            }
        }
    }

    /** The first place that changes what this field holds. */
    Optional<String> placeOf(JavaField field) {
        return Optional.ofNullable(places.get(field.getFullName()));
    }

    /** The static initialisers, and the methods and lambdas that nothing else reaches. */
    private static Set<String> staticSetUp(List<Body> bodies) {
        Map<String, Set<String>> callers = new HashMap<>();
        Set<String> setUp = new HashSet<>();
        for (Body body : bodies) {
            if (body.method().name.equals("<clinit>")) {
                setUp.add(body.key());
            }
            for (AbstractInsnNode instruction : body.method().instructions) {
                MethodInsnNode call = InstructionReader.callOf(instruction);
                if (call != null && !keyOf(call).equals(body.key())) {
                    callers.computeIfAbsent(keyOf(call), unused -> new HashSet<>())
                            .add(body.key());
                }
            }
        }
        int before;
        do {
            before = setUp.size();
            callers.forEach((callee, from) -> {
                if (setUp.containsAll(from)) {
                    setUp.add(callee);
                }
            });
        } while (setUp.size() > before);
        return setUp;
    }

    private static String keyOf(MethodInsnNode call) {
        return call.owner + "." + call.name + call.desc;
    }

    private Optional<String> origin(Step<String> step) {
        int opcode = step.instruction().getOpcode();
        if (step.instruction() instanceof FieldInsnNode read) {
            // A constructor is still setting up its own object's fields.
            boolean settled = opcode == Opcodes.GETSTATIC
                    || (opcode == Opcodes.GETFIELD && !step.body().method().name.equals("<init>"));
            return settled && isReference(Type.getType(read.desc))
                    ? Optional.of(code.fullName(read))
                    : Optional.empty();
        }
        if (step.instruction() instanceof MethodInsnNode call
                && (CONTAINER.matcher(call.owner).matches() || call.owner.equals("java/util/Arrays"))
                && VIEW.matcher(call.name).matches()
                && isReference(Type.getReturnType(call.desc))) {
            return firstOperand(step, call);
        }
        return opcode == Opcodes.AALOAD ? step.originAt(1) : Optional.empty();
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    /** The field whose contents this step changes. */
    private static Optional<String> changed(Step<String> step) {
        int opcode = step.instruction().getOpcode();
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            return step.originAt(opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE ? 3 : 2);
        }
        if (step.instruction() instanceof MethodInsnNode call) {
            if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
                return step.originAt(2);
            }
            return changes(call.owner, call.name) ? firstOperand(step, call) : Optional.empty();
        }
        MethodInsnNode referenced = InstructionReader.callOf(step.instruction());
        boolean boundReference = step.instruction() instanceof InvokeDynamicInsnNode lambda
                && Type.getArgumentCount(lambda.desc) == 1
                && referenced != null
                && changes(referenced.owner, referenced.name);
        return boundReference ? step.originAt(0) : Optional.empty();
    }

    private static boolean changes(String owner, String method) {
        if (owner.equals("java/util/Collections") || owner.equals("java/util/Arrays")) {
            return CHANGING_FUNCTION.matcher(method).matches();
        }
        return CONTAINER.matcher(owner).matches()
                && CHANGING_METHOD.matcher(method).matches();
    }

    /** The origin of a call's receiver, or of a static call's first argument. */
    private static Optional<String> firstOperand(Step<String> step, MethodInsnNode call) {
        int slots = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - 1;
        int depth = call.getOpcode() == Opcodes.INVOKESTATIC ? slots - 1 : slots;
        return depth < 0 ? Optional.empty() : step.originAt(depth);
    }
}
