package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.CompiledClasses;

/** The instructions of a solution's methods, and the source lines that they came from. */
final class MethodInstructions {
    private final Map<String, ClassNode> nodes = new TreeMap<>();
    private final List<Body> bodies = new ArrayList<>();

    /** A method, constructor or initialiser that has code. */
    record Body(ClassNode owner, MethodNode method) {
        String key() {
            return owner.name + "." + method.name + method.desc;
        }
    }

    MethodInstructions(CompiledClasses classes) {
        new TreeMap<>(classes.byName()).forEach((name, bytes) -> {
            var node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
            nodes.put(name, node);
            node.methods.stream()
                    .filter(method -> method.instructions.size() > 0)
                    .forEach(method -> bodies.add(new Body(node, method)));
        });
    }

    static String binaryName(String internalName) {
        return internalName.replace('/', '.');
    }

    static String place(String file, int line) {
        return "(" + file + (line > 0 ? ":" + line : "") + ")";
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
        int first = Integer.MAX_VALUE;
        for (MethodNode method : methodsOf(field.getOwner()).toList()) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof FieldInsnNode access
                        && (access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC)
                        && fullName(access).equals(field.getFullName())) {
                    first = Math.min(first, line);
                }
            }
        }
        return place(field.getSourceCodeLocation().getSourceFileName(), first == Integer.MAX_VALUE ? 0 : first);
    }

    /** Names a field as ArchUnit does: by the class that declares it, which an instruction need not. */
    String fullName(FieldInsnNode access) {
        return supertypes(access.owner)
                        .filter(node -> node.fields.stream().anyMatch(field -> field.name.equals(access.name)))
                        .findFirst()
                        .map(node -> binaryName(node.name))
                        .orElseGet(() -> binaryName(access.owner))
                + "." + access.name;
    }

    /** Whether the called method is the student's, and returns a type variable. */
    boolean isGeneric(MethodInsnNode call) {
        return supertypes(call.owner)
                .flatMap(node -> node.methods.stream())
                .anyMatch(method -> method.name.equals(call.name)
                        && method.desc.equals(call.desc)
                        && method.signature != null
                        && method.signature.contains(")T"));
    }

    /** Whether the field's type is a type variable. */
    boolean isGeneric(FieldInsnNode access) {
        return supertypes(access.owner)
                .flatMap(node -> node.fields.stream())
                .anyMatch(field ->
                        field.name.equals(access.name) && field.signature != null && field.signature.startsWith("T"));
    }

    /** Whether a method decides, computes or calls, unlike a getter, a setter, a stub or a bare call to super. */
    boolean doesRealWork(JavaClass type) {
        return methodsOf(type)
                .filter(method -> !method.name.startsWith("<") && (method.access & Opcodes.ACC_SYNTHETIC) == 0)
                .anyMatch(method -> Stream.of(method.instructions.toArray()).anyMatch(step -> isWork(method, step)));
    }

    private static boolean isWork(MethodNode method, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            boolean passesUp = opcode == Opcodes.INVOKESPECIAL && call.name.equals(method.name);
            boolean boxes = call.owner.startsWith("java/lang/") && call.name.equals("valueOf");
            return !passesUp && !boxes && !call.name.equals("<init>");
        }
        boolean computes = opcode >= Opcodes.IADD && opcode <= Opcodes.IINC;
        boolean decides = opcode >= Opcodes.LCMP && opcode <= Opcodes.LOOKUPSWITCH;
        return computes || decides;
    }

    private Stream<MethodNode> methodsOf(JavaClass type) {
        return Optional.ofNullable(nodes.get(type.getName())).stream().flatMap(node -> node.methods.stream());
    }

    /** A class, then all the student's classes and interfaces above it. */
    private Stream<ClassNode> supertypes(String internalName) {
        List<ClassNode> found = new ArrayList<>();
        Optional.ofNullable(nodes.get(binaryName(internalName))).ifPresent(found::add);
        for (int i = 0; i < found.size(); i++) {
            for (String name : Stream.concat(found.get(i).interfaces.stream(), Stream.of(found.get(i).superName))
                    .toList()) {
                ClassNode above = nodes.get(binaryName(name));
                if (above != null && !found.contains(above)) {
                    found.add(above);
                }
            }
        }
        return found.stream();
    }
}
