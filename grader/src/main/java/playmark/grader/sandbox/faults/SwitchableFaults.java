package playmark.grader.sandbox.faults;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.sandbox.compile.SwitchedSources;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;
import playmark.grader.sandbox.rewrite.InstructionSnippets;

/**
 * Puts many faults into one set of classes, so that none costs a class loader. Each is a private copy of its method,
 * to which the method hands over while {@link FaultSwitch} has that fault on.
 */
public final class SwitchableFaults {
    private SwitchableFaults() {}

    /**
     * Gives the classes, rewritten, with the faults numbered as in the list.
     *
     * @param mutated for each fault, the file of its class with that fault in it
     * @param tests the binary names of those classes that may use JUnit and Mockito
     */
    public static CompiledClasses rewrite(
            Map<String, byte[]> classes, Set<String> tests, List<CodeLine> faults, List<byte[]> mutated) {
        Map<String, List<Integer>> byClass = IntStream.range(0, faults.size())
                .boxed()
                .collect(Collectors.groupingBy(number -> faults.get(number).owner()));
        // The copies are student code, which the rewriter must see. The switch is ours, which it would refuse.
        CompiledClasses copied = changing(
                classes, byClass, (type, number) -> addCopy(type, faults.get(number), mutated.get(number), number));
        return changing(
                BytecodeRewriter.rewrite(copied, tests).classes().byName(),
                byClass,
                (type, number) -> addSwitch(type, faults.get(number), number));
    }

    private static CompiledClasses changing(
            Map<String, byte[]> classes, Map<String, List<Integer>> byClass, BiConsumer<ClassNode, Integer> change) {
        Map<String, byte[]> changed = new TreeMap<>(classes);
        byClass.forEach((name, numbers) -> changed.computeIfPresent(name, (unused, bytes) -> {
            ClassNode type = ClassNodeCodec.read(bytes);
            numbers.forEach(number -> change.accept(type, number));
            return ClassNodeCodec.write(type);
        }));
        return new CompiledClasses(changed);
    }

    private static void addCopy(ClassNode type, CodeLine at, byte[] mutated, int number) {
        MethodNode copy =
                find(ClassNodeCodec.read(mutated), at.method(), at.descriptor()).orElseThrow();
        copy.name = copyName(number);
        copy.access = (copy.access & Opcodes.ACC_STATIC) | Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
        copy.visibleAnnotations = null;
        type.methods.add(copy);
    }

    /** The rewriter may have swapped the types in a descriptor, and has done so in both. */
    private static void addSwitch(ClassNode type, CodeLine at, int number) {
        MethodNode copy = type.methods.stream()
                .filter(method -> method.name.equals(copyName(number)))
                .findFirst()
                .orElseThrow();
        find(type, at.method(), copy.desc).ifPresent(method -> {
            InstructionSnippets.atEachLine(
                    method, line -> line == at.line() ? toSwitch("reach", "(I)V", number) : new InsnList());
            method.instructions.insert(handOver(type, copy, number));
        });
    }

    private static InsnList handOver(ClassNode type, MethodNode copy, int number) {
        var off = new LabelNode();
        InsnList code = toSwitch("isOn", "(I)Z", number);
        code.add(new JumpInsnNode(Opcodes.IFEQ, off));
        boolean isStatic = Modifier.isStatic(copy.access);
        int slot = 0;
        if (!isStatic) {
            code.add(new VarInsnNode(Opcodes.ALOAD, slot++));
        }
        for (Type argument : Type.getArgumentTypes(copy.desc)) {
            code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
            slot += argument.getSize();
        }
        code.add(InstructionSnippets.of(
                new MethodInsnNode(
                        isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL,
                        type.name,
                        copy.name,
                        copy.desc,
                        Modifier.isInterface(type.access)),
                new InsnNode(Type.getReturnType(copy.desc).getOpcode(Opcodes.IRETURN)),
                off,
                new FrameNode(Opcodes.F_SAME, 0, null, 0, null),
                // The method may begin with a frame of its own, and two cannot share an instruction.
                new InsnNode(Opcodes.NOP)));
        return code;
    }

    private static InsnList toSwitch(String method, String descriptor, int number) {
        return InstructionSnippets.of(
                new LdcInsnNode(number), InstructionSnippets.callStatic(FaultSwitch.class, method, descriptor));
    }

    private static Optional<MethodNode> find(ClassNode type, String name, String descriptor) {
        return type.methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                .findFirst();
    }

    /** One that no Java source can spell. */
    private static String copyName(int number) {
        return "fault-" + number;
    }

    /** Rewrites classes in which javac has put the edits, and has {@link FaultSwitch} answer in place of their switch. */
    public static CompiledClasses rewrite(CompiledClasses withEdits) {
        Map<String, byte[]> linked =
                new TreeMap<>(BytecodeRewriter.rewrite(withEdits).classes().byName());
        linked.replaceAll((name, bytes) -> {
            ClassNode type = ClassNodeCodec.read(bytes);
            InstructionReader.forEach(type, (method, instruction) -> {
                if (instruction instanceof MethodInsnNode call && call.owner.equals(SwitchedSources.SWITCH)) {
                    call.owner = Type.getInternalName(FaultSwitch.class);
                }
            });
            return ClassNodeCodec.write(type);
        });
        return new CompiledClasses(linked);
    }
}
