package playmark.grader.base.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Type;
import playmark.grader.base.install.GameLibrary;

/** Answers questions about the classes that are not a student's. It initialises none of them. */
public final class LibraryClassLookup {
    private static final Map<ClassLoader, Map<String, Class<?>>> TYPES = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Map<MemberReference, Integer>> MEMBERS = new ConcurrentHashMap<>();

    private LibraryClassLookup() {}

    public static Optional<Class<?>> find(String internalName) {
        ClassLoader loader = GameLibrary.loader();
        return Optional.ofNullable(TYPES.computeIfAbsent(loader, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(internalName, name -> {
                    try {
                        return Class.forName(name.replace('/', '.'), false, loader);
                    } catch (ClassNotFoundException | LinkageError e) {
                        return null;
                    }
                }));
    }

    /** A type and all its supertypes. */
    public static Set<Class<?>> lineage(Class<?> type) {
        Set<Class<?>> all = new LinkedHashSet<>(List.of(type));
        List<Class<?>> parents = new ArrayList<>(List.of(type.getInterfaces()));
        if (type.getSuperclass() != null) {
            parents.add(0, type.getSuperclass());
        }
        parents.forEach(parent -> all.addAll(lineage(parent)));
        return all;
    }

    /** The modifiers of each field and method that a member's owner declares or inherits, named through that owner. */
    public static Map<MemberReference, Integer> membersOf(String owner) {
        return find(owner)
                .map(type -> MEMBERS.computeIfAbsent(type, LibraryClassLookup::members))
                .orElse(Map.of());
    }

    /** Whether a subclass of its owner would inherit the member. */
    public static boolean passesOn(MemberReference member) {
        return !Modifier.isPrivate(membersOf(member.owner()).getOrDefault(member, Modifier.PRIVATE));
    }

    private static Map<MemberReference, Integer> members(Class<?> type) {
        String owner = Type.getInternalName(type);
        Map<MemberReference, Integer> members = new HashMap<>();
        for (Class<?> each : lineage(type)) {
            for (Method method : each.getDeclaredMethods()) {
                members.putIfAbsent(
                        new MemberReference(owner, method.getName(), Type.getMethodDescriptor(method)),
                        method.getModifiers());
            }
            for (Field field : each.getDeclaredFields()) {
                members.putIfAbsent(
                        new MemberReference(owner, field.getName(), Type.getDescriptor(field.getType())),
                        field.getModifiers());
            }
        }
        return members;
    }
}
