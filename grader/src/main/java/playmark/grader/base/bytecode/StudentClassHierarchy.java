package playmark.grader.base.bytecode;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.skeleton.ScreenObject;

/** Answers what student classes inherit, without loading them. Names are internal ones, with slashes. */
public final class StudentClassHierarchy {
    private final Map<String, ClassNode> students = new HashMap<>();
    private final Map<String, Set<String>> lineages = new HashMap<>();

    public StudentClassHierarchy(Collection<ClassNode> classes) {
        classes.forEach(type -> students.put(type.name, type));
    }

    /** Whether a call is to a method that its owner has from a library type, and not from student code. */
    public boolean reaches(MethodInsnNode call, Class<?> library) {
        return !studentDeclares(call.owner, call.name, call.desc) && isSubtype(call.owner, library);
    }

    public boolean isSubtype(String name, Class<?> library) {
        return libraryLineage(name)
                .flatMap(type -> LibraryClassLookup.find(type).stream())
                .anyMatch(library::isAssignableFrom);
    }

    public boolean isStudents(String name) {
        return students.containsKey(name);
    }

    /** Whether this is a student's annotation that carries some other than the JDK's. */
    public boolean standsForOthers(String name) {
        ClassNode type = students.get(name);
        return type != null
                && type.visibleAnnotations != null
                && type.visibleAnnotations.stream().anyMatch(annotation -> !annotation.desc.startsWith("Ljava/"));
    }

    /** The library's members that a use may reach, each named through the library type that it is inherited from. */
    public List<MemberReference> libraryMembers(MemberReference use) {
        if (!isStudents(use.owner())) {
            return List.of(use);
        }
        // A superclass's method wins over an interface's, so only the superclasses can settle it.
        for (ClassNode type = students.get(use.owner()); type != null; type = students.get(type.superName)) {
            if (declares(type, use.name(), use.descriptor())) {
                return List.of();
            }
        }
        return libraryLineage(use.owner())
                .map(use::through)
                .filter(LibraryClassLookup::passesOn)
                .toList();
    }

    /** The instance methods that a class has from the student's interfaces, named through the class. */
    public List<MemberReference> promisedByOwnInterfaces(ClassNode type) {
        return ownLineage(type.name)
                .filter(above -> Modifier.isInterface(above.access))
                .flatMap(above -> above.methods.stream())
                .filter(method -> (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
                .map(method -> new MemberReference(type.name, method.name, method.desc))
                .toList();
    }

    /** The library types that student classes directly extend or implement. */
    public List<String> librarySupertypes() {
        return students.values().stream()
                .flatMap(type -> supertypes(type).stream())
                .filter(name -> !isStudents(name))
                .distinct()
                .toList();
    }

    /** A class and the student's types above it, in the order in which the JVM looks for a field. */
    public Stream<ClassNode> ownLineage(String name) {
        return lineage(name).stream().map(students::get).filter(Objects::nonNull);
    }

    private Stream<String> libraryLineage(String name) {
        return lineage(name).stream().filter(type -> !isStudents(type));
    }

    /** A type and its supertypes, as far as the first library type on each path. */
    private Set<String> lineage(String name) {
        Set<String> found = lineages.get(name);
        if (found == null) {
            found = new LinkedHashSet<>(List.of(name));
            ClassNode type = students.get(name);
            for (String parent : type == null ? List.<String>of() : supertypes(type)) {
                found.addAll(lineage(parent));
            }
            lineages.put(name, found);
        }
        return found;
    }

    private static boolean declares(ClassNode type, String name, String descriptor) {
        return type.methods.stream().anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor))
                || type.fields.stream().anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor));
    }

    /** Whether this is a screen object or a student's class, and has no hash code made from its contents. */
    public boolean isHashedByIdentity(String name) {
        ClassNode student = students.get(name);
        if (student == null) {
            return isSubtype(name, ScreenObject.class);
        }
        if (Modifier.isInterface(student.access)) {
            return students.values().stream()
                    .anyMatch(type -> type.interfaces.contains(name) && isHashedByIdentity(type.name));
        }
        return !studentDeclares(name, "hashCode", "()I")
                && (student.superName.equals("java/lang/Object") || isHashedByIdentity(student.superName));
    }

    public List<FieldNode> fields() {
        return students.values().stream().flatMap(type -> type.fields.stream()).toList();
    }

    /** The student's field that an instruction uses, which it may name through a subclass. */
    public Optional<DeclaredField> field(FieldInsnNode use) {
        return ownLineage(use.owner)
                .flatMap(type -> type.fields.stream()
                        .filter(field -> field.name.equals(use.name))
                        .map(field -> new DeclaredField(type.name, field)))
                .findFirst();
    }

    public boolean studentDeclares(String owner, String name, String descriptor) {
        return ownLineage(owner).anyMatch(type -> declares(type, name, descriptor));
    }

    private static List<String> supertypes(ClassNode type) {
        List<String> names = new ArrayList<>(type.interfaces);
        if (type.superName != null) {
            names.add(type.superName);
        }
        return names;
    }

    /** A field, with the class that declares it. */
    public record DeclaredField(String owner, FieldNode field) {}
}
