package playmark.grader.frozen;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import playmark.engine.Game;

/** What a student's code can rely on in a type, one fact a line. Members that it inherits count as its own. */
final class Signatures {
    static final String SEPARATOR = ": ";

    private Signatures() {}

    static List<String> of(Class<?> type) {
        // A student only makes a game's service, for TestMatch. Its methods are the grader's business.
        Stream<String> members = Game.class.isAssignableFrom(type) ? Stream.empty() : members(type);
        return Stream.of(
                        Stream.of(type.toGenericString().replace(type.getName(), type.getSimpleName())),
                        parents(type).map(parent -> "is a " + parent.getTypeName()),
                        visible(type.getDeclaredConstructors()).map(Signatures::signature),
                        members)
                .flatMap(lines -> lines)
                .map(line -> type.getName() + SEPARATOR + line.replace("java.lang.", ""))
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<Type> parents(Class<?> type) {
        return lineage(type)
                .flatMap(each -> Stream.concat(
                        Stream.ofNullable(each.getGenericSuperclass()), Stream.of(each.getGenericInterfaces())))
                .filter(parent -> parent != Object.class);
    }

    /** The type, and those of ours above it. */
    private static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .filter(each -> each.getName().startsWith("playmark."));
    }

    private static Stream<String> members(Class<?> type) {
        return lineage(type)
                .flatMap(each -> Stream.concat(
                        visible(each.getDeclaredMethods()).map(Signatures::signature),
                        visible(each.getDeclaredFields()).map(Signatures::field)));
    }

    private static <M extends Member> Stream<M> visible(M[] members) {
        return Arrays.stream(members)
                .filter(member -> !member.isSynthetic())
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0);
    }

    private static String signature(Executable code) {
        String owner = code.getDeclaringClass().getName();
        return code instanceof Method
                ? code.toGenericString().replace(owner + "." + code.getName() + "(", code.getName() + "(")
                : code.toGenericString().replace(owner + "(", "new(");
    }

    /** With a constant's value and an enum's order, since a solution may compute with either. */
    private static String field(Field field) {
        String line = Modifier.toString(field.getModifiers()) + " "
                + field.getGenericType().getTypeName() + " " + field.getName();
        try {
            Object value = Modifier.isStatic(field.getModifiers()) ? field.get(null) : null;
            if (field.isEnumConstant()) {
                return line + " #" + List.of(field.getType().getEnumConstants()).indexOf(value);
            }
            return value instanceof Number || value instanceof String ? line + " = " + value : line;
        } catch (IllegalAccessException notPublic) {
            return line;
        }
    }
}
