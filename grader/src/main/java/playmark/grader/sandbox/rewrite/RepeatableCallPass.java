package playmark.grader.sandbox.rewrite;

import static playmark.grader.sandbox.rewrite.InstructionSnippets.callStatic;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.BaseStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.StudentClassHierarchy;
import playmark.grader.sandbox.rewrite.runtime.CapturedConsole;
import playmark.grader.sandbox.rewrite.runtime.InsertionOrderedCollections;
import playmark.grader.sandbox.rewrite.runtime.RememberedFormats;
import playmark.grader.sandbox.rewrite.runtime.ReplacesJdkMethod;
import playmark.grader.sandbox.rewrite.runtime.SeededRandomSource;
import playmark.grader.sandbox.rewrite.runtime.SilentLoggers;
import playmark.grader.sandbox.rewrite.runtime.SimulatedClocks;
import playmark.grader.sandbox.rewrite.runtime.SimulatedSystem;

/** Replaces uses of the JDK whose effect depends on the machine or the moment, and one that is needlessly slow. */
record RepeatableCallPass(StudentClassHierarchy hierarchy) implements RewritePass {
    private static final String CLOCK = "Ljava/time/Clock;";
    private static final String OBJECTS = "([Ljava/lang/Object;)";
    private static final Map<String, List<StandIn>> STAND_INS = standIns(
            SeededRandomSource.class,
            SimulatedClocks.class,
            SilentLoggers.class,
            SilentLoggers.SystemLogger.class,
            SimulatedSystem.class,
            InsertionOrderedCollections.class,
            CapturedConsole.class,
            RememberedFormats.class);

    /** The functions of {@code Math} whose last digit may differ between processors. */
    private static final List<String> INEXACT = List.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot");

    boolean replaces(MethodInsnNode call) {
        return replacement(call, 0).isPresent();
    }

    @Override
    public void apply(ClassNode type) {
        InstructionReader.forEach(type, (method, instruction) -> {
            if (instruction instanceof MethodInsnNode call) {
                replacement(call, method.maxLocals).ifPresent(code -> {
                    method.instructions.insert(call, code);
                    method.instructions.remove(call);
                });
            } else if (instruction instanceof FieldInsnNode field && field.owner.equals("java/lang/System")) {
                method.instructions.set(field, callStatic(CapturedConsole.class, field.name, "()" + field.desc));
            }
        });
    }

    private Optional<InsnList> replacement(MethodInsnNode call, int freeSlot) {
        return STAND_INS.getOrDefault(call.name + call.desc, List.of()).stream()
                .filter(standIn -> hierarchy.reaches(call, standIn.library()))
                .findFirst()
                .map(standIn -> InstructionSnippets.of(standIn.call()))
                .or(() -> withSeed(call))
                .or(() -> withClock(call))
                .or(() -> calendarSetToNow(call, freeSlot))
                .or(() -> strictMath(call))
                .or(() -> sequential(call))
                .or(() -> insertionOrdered(call, freeSlot));
    }

    private static Optional<InsnList> withSeed(MethodInsnNode call) {
        if (call.owner.startsWith("java/util/random/RandomGenerator")
                && !call.owner.endsWith("Factory")
                && call.name.equals("of")) {
            return code(
                    callStatic(
                            SeededRandomSource.class,
                            "generator",
                            "(Ljava/lang/String;)Ljava/util/random/RandomGenerator;"),
                    new TypeInsnNode(Opcodes.CHECKCAST, call.owner));
        }
        return switch (call.owner + "." + call.name + call.desc) {
            case "java/util/Random.<init>()V", "java/util/SplittableRandom.<init>()V" ->
                code(callStatic(SeededRandomSource.class, "seed", "()J"), sameOwner(call, call.name, "(J)V"));
            case "java/util/Date.<init>()V" ->
                code(callStatic(SimulatedClocks.class, "currentTimeMillis", "()J"), sameOwner(call, call.name, "(J)V"));
            default -> Optional.empty();
        };
    }

    private static Optional<InsnList> withClock(MethodInsnNode call) {
        if (!call.owner.startsWith("java/time/") || !call.name.equals("now") || call.desc.contains(CLOCK)) {
            return Optional.empty();
        }
        return code(
                call.desc.startsWith("()")
                        ? callStatic(SimulatedClocks.class, "systemUTC", "()" + CLOCK)
                        : callStatic(SimulatedClocks.class, "system", "(Ljava/time/ZoneId;)" + CLOCK),
                sameOwner(call, call.name, "(" + CLOCK + ")" + Type.getReturnType(call.desc)));
    }

    /** A calendar that is given no date reads the clock as it is made, so a spare reference is kept to set it by. */
    private static Optional<InsnList> calendarSetToNow(MethodInsnNode call, int freeSlot) {
        if (!call.owner.equals("java/util/GregorianCalendar")
                || !call.name.equals("<init>")
                || call.desc.startsWith("(I")) {
            return Optional.empty();
        }
        InsnList code =
                InstructionSnippets.below(Type.getArgumentCount(call.desc), freeSlot, new InsnNode(Opcodes.DUP));
        code.add(sameOwner(call, call.name, call.desc));
        code.add(callStatic(SimulatedClocks.class, "setToNow", "(Ljava/util/Calendar;)V"));
        return Optional.of(code);
    }

    private static Optional<InsnList> strictMath(MethodInsnNode call) {
        return call.owner.equals("java/lang/Math") && INEXACT.contains(call.name)
                ? code(callStatic(StrictMath.class, call.name, call.desc))
                : Optional.empty();
    }

    private Optional<InsnList> sequential(MethodInsnNode call) {
        if (call.owner.equals("java/util/stream/StreamSupport") && call.desc.contains("Z)")) {
            return code(
                    new InsnNode(Opcodes.POP), new InsnNode(Opcodes.ICONST_0), sameOwner(call, call.name, call.desc));
        }
        return switch (call.name) {
            case "parallelStream" -> renamed(call, Collection.class, "stream");
            case "parallel" -> renamed(call, BaseStream.class, "sequential");
            case "parallelSort" -> renamed(call, Arrays.class, "sort");
            case "parallelSetAll" -> renamed(call, Arrays.class, "setAll");
            default -> Optional.empty();
        };
    }

    private Optional<InsnList> renamed(MethodInsnNode call, Class<?> library, String name) {
        if (!hierarchy.reaches(call, library)) {
            return Optional.empty();
        }
        if (call.desc.equals("([Ljava/lang/Comparable;)V") || call.desc.equals("([Ljava/lang/Comparable;II)V")) {
            return code(sameOwner(call, name, call.desc.replace("Comparable", "Object")));
        }
        return code(sameOwner(call, name, call.desc));
    }

    private static Optional<InsnList> insertionOrdered(MethodInsnNode call, int freeSlot) {
        boolean isSet = call.owner.equals("java/util/Set");
        if (!call.name.equals("of") || !(isSet || call.owner.equals("java/util/Map"))) {
            return Optional.empty();
        }
        InsnList code =
                call.desc.startsWith(OBJECTS) ? new InsnList() : pack(Type.getArgumentCount(call.desc), freeSlot);
        code.add(callStatic(
                InsertionOrderedCollections.class, isSet ? "setOf" : "mapOf", OBJECTS + Type.getReturnType(call.desc)));
        return Optional.of(code);
    }

    /** Moves the topmost objects on the stack into an array. */
    private static InsnList pack(int count, int slot) {
        InsnList code = InstructionSnippets.of(
                new IntInsnNode(Opcodes.BIPUSH, count),
                new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"),
                new VarInsnNode(Opcodes.ASTORE, slot));
        for (int index = count - 1; index >= 0; index--) {
            code.add(InstructionSnippets.of(
                    new VarInsnNode(Opcodes.ALOAD, slot),
                    new InsnNode(Opcodes.SWAP),
                    new IntInsnNode(Opcodes.BIPUSH, index),
                    new InsnNode(Opcodes.SWAP),
                    new InsnNode(Opcodes.AASTORE)));
        }
        code.add(new VarInsnNode(Opcodes.ALOAD, slot));
        return code;
    }

    private static MethodInsnNode sameOwner(MethodInsnNode call, String name, String descriptor) {
        return new MethodInsnNode(call.getOpcode(), call.owner, name, descriptor, call.itf);
    }

    private static Optional<InsnList> code(AbstractInsnNode... instructions) {
        return Optional.of(InstructionSnippets.of(instructions));
    }

    /** Indexes the methods marked {@link ReplacesJdkMethod} by the name and descriptor of what they replace. */
    private static Map<String, List<StandIn>> standIns(Class<?>... holders) {
        Map<String, List<StandIn>> index = new HashMap<>();
        for (Class<?> holder : holders) {
            for (Method method : holder.getMethods()) {
                ReplacesJdkMethod mark = method.getAnnotation(ReplacesJdkMethod.class);
                if (mark == null) {
                    continue;
                }
                Type[] parameters = Type.getArgumentTypes(method);
                String descriptor = Type.getMethodDescriptor(
                        Type.getReturnType(method),
                        Arrays.copyOfRange(parameters, mark.instance() ? 1 : 0, parameters.length));
                for (Class<?> library : mark.value()) {
                    index.computeIfAbsent(method.getName() + descriptor, key -> new ArrayList<>())
                            .add(new StandIn(library, method));
                }
            }
        }
        return index;
    }

    private record StandIn(Class<?> library, Method method) {
        MethodInsnNode call() {
            return callStatic(method.getDeclaringClass(), method.getName(), Type.getMethodDescriptor(method));
        }
    }
}
