package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.engine.Game.Look;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.stage.Ids;

/**
 * The fields and methods that say which kind an actor is. One does if it has a single value in each kind, and more
 * than half as many values as kinds. State varies within a kind, and a property such as solidity has few values.
 */
final class KindTags {
    /** What the instructions for a long, a float and a double push, in their order. */
    private static final List<String> WIDE_CONSTANTS = List.of("0", "1", "0", "1", "2", "0", "1");

    private final Set<String> fields = new HashSet<>();
    private final Set<String> methods = new HashSet<>();
    private final Set<String> kinds;

    KindTags(ClassesWithRoles solution, List<Look> sprites) {
        kinds = sprites.stream().map(Look::id).collect(Collectors.toSet());
        solution.profile().fieldValues().forEach((field, byKind) -> {
            List<Set<Integer>> values =
                    kinds.stream().map(byKind::get).filter(Objects::nonNull).toList();
            if (values.stream().allMatch(ofKind -> ofKind.size() == 1) && namesKinds(values)) {
                fields.add(field);
            }
        });
        Map<String, List<String>> constants = new HashMap<>();
        for (JavaClass drawer : solution.drawersOf(sprites)) {
            Set<String> overridden = new HashSet<>();
            solution.lineage(drawer).stream()
                    .flatMap(solution.code()::bodiesOf)
                    .map(Body::method)
                    .filter(method -> overridden.add(method.name + method.desc))
                    .forEach(method -> constantGivenBy(method)
                            .ifPresent(value -> constants
                                    .computeIfAbsent(method.name + method.desc, unused -> new ArrayList<>())
                                    .add(value)));
        }
        constants.forEach((method, values) -> {
            if (namesKinds(values)) {
                methods.add(method);
            }
        });
    }

    boolean isTagField(String fullName) {
        return fields.contains(fullName);
    }

    boolean isTagMethod(MethodInsnNode call) {
        return methods.contains(call.name + call.desc);
    }

    /** Whether the rule is about the sprite of this enum constant's name. */
    boolean isKind(String spriteConstant) {
        return kinds.contains(Ids.of(spriteConstant));
    }

    /** The number, string or static field's name that an instruction pushes. */
    static Optional<String> constantOf(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return Optional.of(Integer.toString(opcode - Opcodes.ICONST_0));
        }
        if (opcode >= Opcodes.LCONST_0 && opcode <= Opcodes.DCONST_1) {
            return Optional.of(WIDE_CONSTANTS.get(opcode - Opcodes.LCONST_0));
        }
        if (instruction instanceof IntInsnNode number && opcode != Opcodes.NEWARRAY) {
            return Optional.of(Integer.toString(number.operand));
        }
        if (instruction instanceof LdcInsnNode loaded
                && (loaded.cst instanceof String || loaded.cst instanceof Number)) {
            return Optional.of(loaded.cst.toString());
        }
        return instruction instanceof FieldInsnNode read
                        && opcode == Opcodes.GETSTATIC
                        && read.desc.equals("L" + read.owner + ";")
                ? Optional.of(read.name)
                : Optional.empty();
    }

    private static boolean namesKinds(List<?> valueOfEachKind) {
        long distinct = valueOfEachKind.stream().distinct().count();
        return distinct > 1 && 2 * distinct > valueOfEachKind.size();
    }

    /** A yes or no is an answer, not a tag. */
    private static Optional<String> constantGivenBy(MethodNode method) {
        List<AbstractInsnNode> steps = Stream.of(method.instructions.toArray())
                .filter(step -> step.getOpcode() >= 0)
                .toList();
        return method.desc.startsWith("()") && !method.desc.equals("()Z") && steps.size() == 2
                ? constantOf(steps.get(0))
                : Optional.empty();
    }
}
