package playmark.grader.guard;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.skeleton.ScreenObject;

/** Answers what student classes inherit, without loading them. Names are internal ones, with slashes. */
final class Hierarchy {
    private final Map<String, ClassNode> students = new HashMap<>();

    Hierarchy(Collection<ClassNode> classes) {
        classes.forEach(type -> students.put(type.name, type));
    }

    /** Whether a call is to a method that its owner has from a library type, and not from student code. */
    boolean reaches(MethodInsnNode call, Class<?> library) {
        return !studentDeclares(call.owner, call.name, call.desc) && isSubtype(call.owner, library);
    }

    boolean isSubtype(String name, Class<?> library) {
        ClassNode student = students.get(name);
        if (student != null) {
            return supertypes(student).stream().anyMatch(parent -> isSubtype(parent, library));
        }
        try {
            return library.isAssignableFrom(
                    Class.forName(name.replace('/', '.'), false, Hierarchy.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }

    /** Whether this is a screen object or a student's class, and has no hash code made from its contents. */
    boolean isHashedByIdentity(String name) {
        ClassNode student = students.get(name);
        if (student == null) {
            return isSubtype(name, ScreenObject.class);
        }
        boolean isInterface = (student.access & Opcodes.ACC_INTERFACE) != 0;
        if (isInterface) {
            return students.values().stream()
                    .anyMatch(type -> type.interfaces.contains(name) && isHashedByIdentity(type.name));
        }
        return !studentDeclares(name, "hashCode", "()I")
                && (student.superName.equals("java/lang/Object") || isHashedByIdentity(student.superName));
    }

    /** The student's field that an instruction uses, which it may name through a subclass. */
    Optional<Declared> field(FieldInsnNode use) {
        return field(use.owner, use.name);
    }

    private Optional<Declared> field(String owner, String name) {
        ClassNode type = students.get(owner);
        if (type == null) {
            return Optional.empty();
        }
        return type.fields.stream()
                .filter(field -> field.name.equals(name))
                .findFirst()
                .map(field -> new Declared(owner, field))
                .or(() -> supertypes(type).stream()
                        .flatMap(parent -> field(parent, name).stream())
                        .findFirst());
    }

    private boolean studentDeclares(String owner, String name, String descriptor) {
        ClassNode type = students.get(owner);
        return type != null
                && (type.methods.stream().anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor))
                        || supertypes(type).stream().anyMatch(parent -> studentDeclares(parent, name, descriptor)));
    }

    private static List<String> supertypes(ClassNode type) {
        List<String> names = new ArrayList<>(type.interfaces);
        if (type.superName != null) {
            names.add(type.superName);
        }
        return names;
    }

    record Declared(String owner, FieldNode field) {}
}
