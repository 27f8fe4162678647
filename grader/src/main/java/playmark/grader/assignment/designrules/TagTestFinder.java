package playmark.grader.assignment.designrules;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.assignment.designrules.ValueFlowTracker.Step;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.skeleton.Sprite;

/**
 * Finds where code compares an actor's sprite, class name or {@linkplain KindTags tag}, or the codes in a grid. It
 * follows them out of getters, and into methods that compare one with a parameter.
 */
final class TagTestFinder {
    /** How many calls a tag is followed through. */
    private static final int PASSES = 4;

    /** A table of distances or of visits is compared with these, and holds no codes. */
    private static final Set<String> MARKERS = Set.of("0", "-1", Integer.toString(Integer.MAX_VALUE));

    private static final Pattern SAME_VALUE =
            Pattern.compile("name|toString|ordinal|hashCode|intValue|charValue|valueOf|to(Low|Upp)erCase");
    private static final Pattern ELEMENT = Pattern.compile("get|iterator|next|values");
    private static final Pattern COMPARISON =
            Pattern.compile("equals(IgnoreCase)?|(starts|ends)With|contains(Key)?|get(OrDefault)?");
    private static final Origin SPRITE = new Origin(Kind.TAG, "their sprite");

    private final ClassesWithRoles solution;
    private final KindTags tags;
    private final Map<String, Origin> returned = new HashMap<>();
    private final Map<String, Map<Integer, Origin>> comparedWithParameter = new HashMap<>();
    private final Map<Origin, Set<String>> codes = new HashMap<>();
    private final Map<AbstractInsnNode, Found> found = new HashMap<>();

    /**
     * One comparison.
     *
     * @param tag what is compared, in a student's words
     * @param cases how many values it tells apart, which for a switch is more than one
     */
    record TagTest(String tag, int cases) {}

    private record Found(Origin subject, int cases) {}

    private record Origin(Kind kind, String name) {
        boolean isSubject() {
            return kind == Kind.TAG || kind == Kind.STORED;
        }
    }

    private enum Kind {
        TAG,
        /** An array or collection in a field, or anything in it. */
        STORED,
        CLASS,
        CONSTANT,
        PARAMETER
    }

    TagTestFinder(ClassesWithRoles solution, KindTags tags) {
        this.solution = solution;
        this.tags = tags;
    }

    Map<AbstractInsnNode, TagTest> find(List<Body> bodies) {
        for (int pass = 0; pass < PASSES; pass++) {
            bodies.forEach(body -> ValueFlowTracker.walk(body, Origin.class, this::origin, this::visit));
        }
        Map<AbstractInsnNode, TagTest> tests = new HashMap<>();
        found.forEach((instruction, test) -> {
            if (test.subject.kind == Kind.TAG
                    || codes.getOrDefault(test.subject, Set.of()).size() > 1) {
                tests.put(instruction, new TagTest(test.subject.name, test.cases));
            }
        });
        return tests;
    }

    private Optional<Origin> origin(Step<Origin> step) {
        AbstractInsnNode instruction = step.instruction();
        int opcode = instruction.getOpcode();
        if (instruction instanceof VarInsnNode load && opcode <= Opcodes.ALOAD) {
            int slot = opcode == Opcodes.LLOAD || opcode == Opcodes.DLOAD ? load.var + 1 : load.var;
            MethodNode method = step.body().method();
            boolean isParameter = load.var < slots(method.desc, Modifier.isStatic(method.access));
            // A variable that starts as a constant may count on from it.
            return step.originOfLocal(slot)
                    .filter(held -> held.kind != Kind.CONSTANT || opcode == Opcodes.ALOAD)
                    .or(() -> Optional.of(new Origin(Kind.PARAMETER, Integer.toString(slot)))
                            .filter(unused -> isParameter));
        }
        if (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S) {
            return step.originAt(0);
        }
        if (instruction instanceof FieldInsnNode read && opcode == Opcodes.GETFIELD) {
            return originOf(read);
        }
        if (List.of(Opcodes.IALOAD, Opcodes.AALOAD, Opcodes.BALOAD, Opcodes.CALOAD, Opcodes.SALOAD)
                .contains(opcode)) {
            // A switch on an enum looks its ordinal up in a table.
            return step.originAt(1)
                    .filter(array -> array.kind == Kind.STORED)
                    .or(() -> step.originAt(0)
                            .filter(index -> index.isSubject()
                                    && opcode == Opcodes.IALOAD
                                    && isSwitch(InstructionReader.real(instruction.getNext()))));
        }
        return instruction instanceof MethodInsnNode call
                ? originOf(call, step)
                : KindTags.constantOf(instruction).map(value -> new Origin(Kind.CONSTANT, value));
    }

    private Optional<Origin> originOf(FieldInsnNode read) {
        if (tags.isTagField(solution.code().fullName(read))) {
            return Optional.of(new Origin(Kind.TAG, "the tag " + read.name));
        }
        boolean holdsMany = read.desc.startsWith("[") || read.desc.matches("Ljava/util/\\w*(List|Map);");
        return holdsMany ? Optional.of(new Origin(Kind.STORED, "the codes in " + read.name)) : Optional.empty();
    }

    private Optional<Origin> originOf(MethodInsnNode call, Step<Origin> step) {
        if (call.name.equals("getSprite") && call.desc.equals("()" + Type.getDescriptor(Sprite.class))) {
            return Optional.of(SPRITE);
        }
        if (call.name.equals("getClass")) {
            return Optional.of(new Origin(Kind.CLASS, ""));
        }
        if (solution.code().hierarchy().studentDeclares(call.owner, call.name, call.desc)) {
            return tags.isTagMethod(call)
                    ? Optional.of(new Origin(Kind.TAG, "the tag " + call.name + "()"))
                    : Optional.ofNullable(returned.get(call.name + call.desc));
        }
        int slots = slots(call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
        return step.originAt(slots - 1).filter(unused -> slots > 0).flatMap(first -> {
            if (first.kind == Kind.CLASS) {
                return Optional.of(new Origin(Kind.TAG, "the name of their class"))
                        .filter(unused -> call.name.matches("get(Simple)?Name"));
            }
            boolean passesOn = SAME_VALUE.matcher(call.name).matches()
                    || (first.kind == Kind.STORED && ELEMENT.matcher(call.name).matches());
            return Optional.of(first).filter(unused -> passesOn);
        });
    }

    private void visit(Step<Origin> step) {
        AbstractInsnNode instruction = step.instruction();
        int opcode = instruction.getOpcode();
        MethodInsnNode call = InstructionReader.callOf(instruction);
        if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
            MethodNode method = step.body().method();
            step.originAt(0)
                    .filter(Origin::isSubject)
                    .ifPresent(given -> returned.put(method.name + method.desc, given));
        } else if (isSwitch(instruction)) {
            List<LabelNode> targets = InstructionReader.jumpTargets(instruction);
            int cases = (int) targets.stream().distinct().count() - 1;
            step.originAt(0).filter(Origin::isSubject).ifPresent(subject -> {
                found.put(instruction, new Found(subject, Math.max(1, cases)));
                IntStream.range(0, cases).forEach(each -> codesOf(subject).add("case " + each));
            });
        } else if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
            compare(step, step.originAt(0), Optional.of(new Origin(Kind.CONSTANT, "0")), true);
        } else if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
            compareNumbers(step, 1, opcode <= Opcodes.IF_ICMPNE);
        } else if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
            int jump = instruction.getNext().getOpcode();
            compareNumbers(
                    step,
                    opcode == Opcodes.FCMPL || opcode == Opcodes.FCMPG ? 1 : 2,
                    jump == Opcodes.IFEQ || jump == Opcodes.IFNE);
        } else if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            compare(step, step.originAt(0), step.originAt(1), false);
            compare(step, step.originAt(1), step.originAt(0), false);
        } else if (call != null && solution.code().hierarchy().studentDeclares(call.owner, call.name, call.desc)) {
            // A lambda is given only what it captures.
            int given = instruction instanceof InvokeDynamicInsnNode lambda
                    ? slots(lambda.desc, true)
                    : slots(call.desc, opcode == Opcodes.INVOKESTATIC);
            Map.copyOf(comparedWithParameter.getOrDefault(call.name + call.desc, Map.of()))
                    .forEach((slot, subject) -> {
                        if (slot < given) {
                            compare(step, Optional.of(subject), step.originAt(given - 1 - slot), true);
                        }
                    });
        } else if (instruction instanceof MethodInsnNode library
                && COMPARISON.matcher(library.name).matches()
                && slots(library.desc, opcode == Opcodes.INVOKESTATIC) == 2
                && !library.desc.startsWith("(I")) {
            // A collection that is asked for something is not itself compared.
            boolean looksUp = library.owner.matches("java/util/.*(List|Map)");
            compare(step, step.originAt(0), step.originAt(1), false);
            compare(step, step.originAt(1).filter(unused -> !looksUp), step.originAt(0), false);
        }
    }

    /** A range of tags, as in {@code kind > 7}, picks out kinds too. A size is compared with variables, or with zero. */
    private void compareNumbers(Step<Origin> step, int slots, boolean forEquality) {
        Predicate<Origin> counts = origin -> forEquality
                || origin.kind == Kind.TAG
                || (origin.kind == Kind.CONSTANT && !MARKERS.contains(origin.name));
        Optional<Origin> right = step.originAt(0).filter(counts);
        Optional<Origin> left = step.originAt(slots).filter(counts);
        compare(step, left, right, true);
        compare(step, right, left, true);
    }

    /** A number that is fixed for each kind may also be a limit, such as a lifetime, and is then compared with a count. */
    private void compare(Step<Origin> step, Optional<Origin> subject, Optional<Origin> other, boolean numbers) {
        Origin tag = subject.filter(Origin::isSubject).orElse(null);
        Kind against = other.map(Origin::kind).orElse(null);
        String value = other.map(Origin::name).orElse("");
        boolean named = against == Kind.CONSTANT || against == Kind.PARAMETER;
        if (tag == null
                || (!named && (numbers || tag.kind == Kind.STORED))
                || (against == Kind.CONSTANT && tag.equals(SPRITE) && !tags.isKind(value))) {
            return;
        }
        if (against == Kind.PARAMETER) {
            MethodNode method = step.body().method();
            comparedWithParameter
                    .computeIfAbsent(method.name + method.desc, unused -> new HashMap<>())
                    .put(Integer.valueOf(value), tag);
        } else if (!MARKERS.contains(value)) {
            codesOf(tag).add(value);
        }
        found.put(step.instruction(), new Found(tag, 1));
    }

    private Set<String> codesOf(Origin subject) {
        return codes.computeIfAbsent(subject, unused -> new HashSet<>());
    }

    private static boolean isSwitch(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof TableSwitchInsnNode || instruction instanceof LookupSwitchInsnNode;
    }

    /** Those of the arguments, and of the receiver if there is one. */
    private static int slots(String descriptor, boolean isStatic) {
        return (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - (isStatic ? 1 : 0);
    }
}
