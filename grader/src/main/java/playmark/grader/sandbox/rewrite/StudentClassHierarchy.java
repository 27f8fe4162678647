package playmark.grader.sandbox.rewrite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.skeleton.ScreenObject;

/** Answers what student classes inherit, without loading them. Names are internal ones, with slashes. */
final class StudentClassHierarchy {
    private final Map<String, ClassNode> students = new HashMap<>();
    private final Map<String, Set<String>> ancestors = new HashMap<>();

    StudentClassHierarchy(Collection<ClassNode> classes) {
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
        return LibraryClassLookup.find(name).filter(library::isAssignableFrom).isPresent();
    }

    boolean isStudents(String name) {
        return students.containsKey(name);
    }

    /** Whether this is a student's annotation that carries some other than the JDK's. */
    boolean standsForOthers(String name) {
        ClassNode type = students.get(name);
        return type != null
                && type.visibleAnnotations != null
                && type.visibleAnnotations.stream().anyMatch(annotation -> !annotation.desc.startsWith("Ljava/"));
    }

    /** The library's members that a use may reach, each named through the library type that it is inherited from. */
    List<MemberReference> libraryMembers(MemberReference use) {
        if (!isStudents(use.owner())) {
            return List.of(use);
        }
        // A superclass's method wins over an interface's, so only the superclasses can settle it.
        for (ClassNode type = students.get(use.owner()); type != null; type = students.get(type.superName)) {
            if (declares(type, use)) {
                return List.of();
            }
        }
        List<MemberReference> inherited = new ArrayList<>();
        for (String ancestor : ancestors(use.owner())) {
            if (!isStudents(ancestor) && LibraryClassLookup.passesOn(use.through(ancestor))) {
                inherited.add(use.through(ancestor));
            }
        }
        return inherited;
    }

    /** The instance methods that a class has from the student's interfaces, named through the class. */
    List<MemberReference> promisedByOwnInterfaces(ClassNode type) {
        List<MemberReference> promised = new ArrayList<>();
        for (String name : ancestors(type.name)) {
            ClassNode ancestor = students.get(name);
            if (ancestor != null && (ancestor.access & Opcodes.ACC_INTERFACE) != 0) {
                ancestor.methods.stream()
                        .filter(method -> (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
                        .forEach(method -> promised.add(new MemberReference(type.name, method.name, method.desc)));
            }
        }
        return promised;
    }

    /** The library types that student classes directly extend or implement. */
    List<String> librarySupertypes() {
        return students.values().stream()
                .flatMap(type -> supertypes(type).stream())
                .filter(name -> !isStudents(name))
                .distinct()
                .toList();
    }

    /** The supertypes of a student's class, as far as the first library type on each path. */
    private Set<String> ancestors(String name) {
        Set<String> found = ancestors.get(name);
        if (found == null) {
            found = new LinkedHashSet<>();
            ClassNode type = students.get(name);
            for (String parent : type == null ? List.<String>of() : supertypes(type)) {
                found.add(parent);
                found.addAll(ancestors(parent));
            }
            ancestors.put(name, found);
        }
        return found;
    }

    private static boolean declares(ClassNode type, MemberReference member) {
        for (MethodNode method : type.methods) {
            if (method.name.equals(member.name()) && method.desc.equals(member.descriptor())) {
                return true;
            }
        }
        for (FieldNode field : type.fields) {
            if (field.name.equals(member.name()) && field.desc.equals(member.descriptor())) {
                return true;
            }
        }
        return false;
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

    List<FieldNode> fields() {
        return students.values().stream().flatMap(type -> type.fields.stream()).toList();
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

    boolean studentDeclares(String owner, String name, String descriptor) {
        ClassNode type = students.get(owner);
        return type != null
                && (declares(type, new MemberReference(owner, name, descriptor))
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
