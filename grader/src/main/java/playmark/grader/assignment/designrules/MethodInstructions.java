package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/** The instructions of a solution's methods, and the source lines that they came from. */
final class MethodInstructions {
    private final StudentClassHierarchy hierarchy;
    private final List<Body> bodies = new ArrayList<>();
    private final Map<String, Body> byKey = new HashMap<>();
    private final Set<String> called = new HashSet<>();

    /** A method, constructor or initialiser that has code. */
    record Body(ClassNode owner, MethodNode method) {
        String key() {
            return owner.name + "." + method.name + method.desc;
        }

        /** Such as {@code (Player.java:31)}. */
        String placeOf(AbstractInsnNode instruction) {
            return place(owner.sourceFile, InstructionReader.lineOf(instruction));
        }
    }

    MethodInstructions(CompiledClasses classes) {
        List<ClassNode> nodes = new ArrayList<>();
        for (byte[] bytes : new TreeMap<>(classes.byName()).values()) {
            var node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
            nodes.add(node);
            node.methods.stream()
                    .filter(method -> method.instructions.size() > 0)
                    .forEach(method -> bodies.add(new Body(node, method)));
        }
        hierarchy = new StudentClassHierarchy(nodes);
        for (Body body : bodies) {
            byKey.put(body.key(), body);
            Stream.of(body.method().instructions.toArray())
                    .map(InstructionReader::callOf)
                    .filter(Objects::nonNull)
                    .forEach(call -> called.add(call.name + call.desc));
        }
    }

    static String binaryName(String internalName) {
        return internalName.replace('/', '.');
    }

    static String place(String file, int line) {
        return "(" + file + (line > 0 ? ":" + line : "") + ")";
    }

    StudentClassHierarchy hierarchy() {
        return hierarchy;
    }

    List<Body> bodies() {
        return bodies;
    }

    /** A class file has no line for the class itself, so this is that of its first constructor. */
    String placeOf(JavaClass type) {
        int line = type.getConstructors().stream()
                .mapToInt(constructor -> constructor.getSourceCodeLocation().getLineNumber())
                .min()
                .orElse(0);
        return place(type.getSourceCodeLocation().getSourceFileName(), line);
    }

    String placeOf(JavaMethod method) {
        var location = method.getSourceCodeLocation();
        return place(location.getSourceFileName(), location.getLineNumber());
    }

    /** Nor has it one for a field, so this is the first line of its class that sets it. */
    String placeOf(JavaField field) {
        int line = bodiesOf(field.getOwner())
                .flatMap(body -> Stream.of(body.method().instructions.toArray()))
                .filter(step -> step.getOpcode() == Opcodes.PUTFIELD || step.getOpcode() == Opcodes.PUTSTATIC)
                .filter(step -> fullName((FieldInsnNode) step).equals(field.getFullName()))
                .mapToInt(InstructionReader::lineOf)
                .min()
                .orElse(0);
        return place(field.getSourceCodeLocation().getSourceFileName(), line);
    }

    /** Names a field as ArchUnit does: by the class that declares it, which an instruction need not. */
    String fullName(FieldInsnNode access) {
        String owner = hierarchy
                .field(access)
                .map(StudentClassHierarchy.DeclaredField::owner)
                .orElse(access.owner);
        return binaryName(owner) + "." + access.name;
    }

    /** Whether the called method is the student's, and returns a type variable. */
    boolean isGeneric(MethodInsnNode call) {
        return hierarchy
                .ownLineage(call.owner)
                .flatMap(node -> node.methods.stream())
                .anyMatch(method -> method.name.equals(call.name)
                        && method.desc.equals(call.desc)
                        && method.signature != null
                        && method.signature.contains(")T"));
    }

    /** Whether the field's type is a type variable. */
    boolean isGeneric(FieldInsnNode access) {
        return hierarchy
                .ownLineage(access.owner)
                .flatMap(node -> node.fields.stream())
                .anyMatch(field ->
                        field.name.equals(access.name) && field.signature != null && field.signature.startsWith("T"));
    }

    /** Whether any code calls a method of this name and descriptor. */
    boolean isCalled(Body body) {
        return called.contains(body.method().name + body.method().desc);
    }

    Optional<Body> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    Stream<Body> bodiesOf(JavaClass type) {
        return bodies.stream().filter(body -> binaryName(body.owner().name).equals(type.getName()));
    }
}
