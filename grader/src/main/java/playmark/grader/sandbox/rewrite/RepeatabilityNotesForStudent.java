package playmark.grader.sandbox.rewrite;

import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/** Tells a student why their code may act differently from run to run outside the grader, in one note for each cause. */
final class RepeatabilityNotesForStudent {
    private static final int MOST_OTHER_PLACES = 3;
    private static final Pattern KEY_TYPE = Pattern.compile("L[^<]+<[+-]?L([^<;]+)");
    private static final Pattern RANDOM = Pattern.compile("java/util/(Splittable)?Random\\.<init>\\(\\)"
            + "|java/lang/(Strict)?Math\\.random|java/util/concurrent/ThreadLocalRandom\\.current"
            + "|java/security/SecureRandom\\.(<init>|getInstance)|java/util/UUID\\.randomUUID"
            + "|java/util/random/RandomGenerator(\\$\\w+)?\\.(of|getDefault)|java/util/random/\\w+Factory\\.create\\(\\)"
            + "|java/util/Collections\\.shuffle\\(Ljava/util/List;\\)");
    private static final Pattern CLOCK = Pattern.compile("java/lang/System\\.(nanoTime|currentTimeMillis)"
            + "|java/time/[\\w/]+\\.now\\((?!Ljava/time/Clock)|java/time/(Clock|InstantSource)\\.(system|tick[MS])"
            + "|java/util/Date\\.<init>\\(\\)|java/util/(Gregorian)?Calendar\\.getInstance"
            + "|java/util/GregorianCalendar\\.<init>\\((?!I)");
    private static final Pattern HASH_TABLE = Pattern.compile(
            "java/util/((HashSet|HashMap|Hashtable|IdentityHashMap|concurrent/ConcurrentHashMap)\\.<init>)");
    private static final Pattern SET_OR_MAP_OF =
            Pattern.compile("java/util/(Set|Map)\\.(of|copyOf|ofEntries)\\((?!\\))");
    private static final Set<String> ITERATING =
            Set.of("iterator", "forEach", "stream", "toArray", "keySet", "values", "entrySet");

    private final StudentClassHierarchy hierarchy;
    private final Set<Object> iterated = new HashSet<>();
    private final Map<Cause, Set<String>> places = new EnumMap<>(Cause.class);

    private RepeatabilityNotesForStudent(StudentClassHierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    static List<String> of(Collection<ClassNode> classes, StudentClassHierarchy hierarchy) {
        var notes = new RepeatabilityNotesForStudent(hierarchy);
        classes.forEach(type -> InstructionReader.forEach(type, notes::findIterated));
        classes.forEach(notes::findCauses);
        return notes.places.entrySet().stream()
                .map(entry -> note(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
    }

    private static String note(Cause cause, List<String> places) {
        List<String> others = places.subList(1, Math.min(places.size(), 1 + MOST_OTHER_PLACES));
        return places.get(0) + ": " + cause.text
                + (others.isEmpty() ? "" : " Also at " + String.join(", ", others) + ".");
    }

    private void findIterated(MethodNode method, AbstractInsnNode instruction) {
        if (iterates(InstructionReader.real(instruction.getNext()))) {
            variable(method, instruction).ifPresent(variable -> iterated.add(variable.declaration()));
        }
    }

    private static boolean iterates(@Nullable AbstractInsnNode instruction) {
        if (instruction != null && instruction.getOpcode() == Opcodes.INVOKEDYNAMIC) {
            return InstructionReader.real(instruction.getNext()) instanceof MethodInsnNode call
                    && call.name.equals("forEach");
        }
        return instruction instanceof MethodInsnNode call
                && (ITERATING.contains(call.name)
                        || (call.owner.endsWith("List") && call.desc.startsWith("(Ljava/util/Collection;)")));
    }

    private void findCauses(ClassNode type) {
        InstructionReader.forEach(type, (method, instruction) -> {
            MethodInsnNode call = InstructionReader.callOf(instruction);
            if (call != null && call.owner.startsWith("java/")) {
                cause(method, call, InstructionReader.real(instruction.getNext()))
                        .ifPresent(cause -> places.computeIfAbsent(cause, key -> new LinkedHashSet<>())
                                .add(type.sourceFile + ":" + InstructionReader.lineOf(instruction)));
            }
        });
    }

    private Optional<Cause> cause(MethodNode method, MethodInsnNode call, @Nullable AbstractInsnNode next) {
        String called = call.owner + "." + call.name + call.desc;
        if (RANDOM.matcher(called).lookingAt()) {
            return Optional.of(Cause.RANDOM);
        }
        if (CLOCK.matcher(called).lookingAt()) {
            return Optional.of(Cause.CLOCK);
        }
        if (HASH_TABLE.matcher(called).lookingAt()) {
            return variable(method, next).filter(this::hasUnrepeatableOrder).map(variable -> Cause.HASH_ORDER);
        }
        boolean loopedOver = SET_OR_MAP_OF.matcher(called).lookingAt()
                && (iterates(next)
                        || variable(method, next)
                                .filter(variable -> iterated.contains(variable.declaration()))
                                .isPresent());
        return loopedOver ? Optional.of(Cause.SET_OR_MAP_OF_ORDER) : Optional.empty();
    }

    private boolean hasUnrepeatableOrder(Variable table) {
        Matcher key = KEY_TYPE.matcher(String.valueOf(table.signature()));
        // Enums are hashed by identity too, but a table keyed by one is nearly always just looked up.
        return key.lookingAt()
                && (hierarchy.isSubtype(key.group(1), Enum.class)
                        ? iterated.contains(table.declaration())
                        : hierarchy.isHashedByIdentity(key.group(1)));
    }

    /** The field or local variable that an instruction reads or writes. */
    private Optional<Variable> variable(MethodNode method, @Nullable AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode use) {
            return hierarchy.field(use).map(declared -> new Variable(declared.field(), declared.field().signature));
        }
        if (instruction instanceof VarInsnNode use && method.localVariables != null) {
            // A variable's scope starts just after the store that first sets it.
            int at = method.instructions.indexOf(use) + 1;
            return method.localVariables.stream()
                    .filter(local -> local.index == use.var
                            && method.instructions.indexOf(local.start) <= at
                            && at <= method.instructions.indexOf(local.end))
                    .findFirst()
                    .map(local -> new Variable(local, local.signature));
        }
        return Optional.empty();
    }

    private record Variable(Object declaration, @Nullable String signature) {}

    private enum Cause {
        RANDOM("this makes its own random numbers, so your game differs from run to run and no scenario can script it."
                + " The grader gives it a fixed seed. Use the world's roll method and the game's dice."),
        CLOCK("this reads the clock, so your game depends on the computer's speed."
                + " The grader gives it a pretend clock. Count ticks instead."),
        HASH_ORDER("this hash table keeps its keys in an order that has nothing to do with when they were added or what"
                + " they hold, so a loop over it takes them in no order that you can rely on. The grader keeps to one"
                + " order. Use a List, a LinkedHashSet or a LinkedHashMap."),
        SET_OR_MAP_OF_ORDER("you loop over a Set.of or Map.of, whose order changes each time Java starts."
                + " The grader keeps the order as written. Use List.of or a LinkedHashMap.");

        private final String text;

        Cause(String text) {
            this.text = text;
        }
    }
}
