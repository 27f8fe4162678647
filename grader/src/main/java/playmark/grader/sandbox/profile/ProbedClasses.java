package playmark.grader.sandbox.profile;

import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.bytecode.StudentClassHierarchy;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;
import playmark.grader.sandbox.rewrite.InstructionSnippets;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;

/** A solution's rewritten classes, with calls to {@link ProfileProbes} in them. */
final class ProbedClasses {
    private static final String INIT = "init()" + Type.getDescriptor(GameStatus.class);

    private final Map<CodeLine, Integer> numbers = new LinkedHashMap<>();
    private final Map<String, byte[]> probed = new TreeMap<>();
    private final StudentClassHierarchy hierarchy;

    ProbedClasses(CompiledClasses rewritten) {
        Map<String, ClassNode> nodes = new TreeMap<>();
        rewritten.byName().forEach((name, bytes) -> nodes.put(name, ClassNodeCodec.read(bytes)));
        hierarchy = new StudentClassHierarchy(nodes.values());
        probed.putAll(rewritten.byName());
        nodes.forEach((name, type) -> {
            type.methods.stream()
                    .filter(method -> method.instructions.size() > 0)
                    .forEach(method -> probe(name, type, method));
            try {
                probed.put(name, ClassNodeCodec.write(type));
            } catch (ClassTooLargeToRewriteException noRoomForProbes) {
                // The class still runs, and none of its lines is seen to.
            }
        });
    }

    CompiledClasses classes() {
        return new CompiledClasses(probed);
    }

    /** In the order of their numbers. */
    List<CodeLine> lines() {
        return List.copyOf(numbers.keySet());
    }

    private void probe(String name, ClassNode type, MethodNode method) {
        InstructionSnippets.atEachLine(method, line -> {
            int number = numbers.computeIfAbsent(
                    new CodeLine(name, method.name, method.desc, line), unused -> numbers.size());
            return InstructionSnippets.of(new LdcInsnNode(number), call("line", "(I)V"));
        });
        if (hierarchy.isSubtype(type.name, GameWorld.class)) {
            if (INIT.equals(method.name + method.desc)) {
                method.instructions.insert(call("beginInit", "()V"));
                InstructionSnippets.atEachReturn(method, () -> InstructionSnippets.of(call("endInit", "()V")));
            }
        } else if (method.name.equals(MemberReference.CONSTRUCTOR)) {
            if (isActor(type.name) || type.fields.stream().anyMatch(this::holdsActor)) {
                InstructionSnippets.atEachReturn(method, () -> withThis("made", Object.class));
            }
        } else if (isActor(type.name) && !Modifier.isStatic(method.access)) {
            method.instructions.insert(withThis("enter", ScreenObject.class));
            InstructionSnippets.atEachReturn(method, () -> InstructionSnippets.of(call("leave", "()V")));
        }
    }

    private boolean isActor(String internalName) {
        return hierarchy.isSubtype(internalName, ScreenObject.class);
    }

    private boolean holdsActor(FieldNode field) {
        Type type = Type.getType(field.desc);
        return type.getSort() == Type.OBJECT && isActor(type.getInternalName());
    }

    private static InsnList withThis(String probe, Class<?> as) {
        return InstructionSnippets.of(
                new VarInsnNode(Opcodes.ALOAD, 0), call(probe, "(" + Type.getDescriptor(as) + ")V"));
    }

    private static MethodInsnNode call(String probe, String descriptor) {
        return InstructionSnippets.callStatic(ProfileProbes.class, probe, descriptor);
    }
}
