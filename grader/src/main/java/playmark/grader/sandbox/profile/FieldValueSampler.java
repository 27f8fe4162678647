package playmark.grader.sandbox.profile;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.sandbox.rewrite.StudentClassLoader;
import playmark.skeleton.ScreenObject;
import playmark.stage.Ids;

/** Looks at the numbers, strings and enum constants that each kind of object holds when a replay ends. */
final class FieldValueSampler {
    private static final int OBJECTS_OF_A_KIND = 4;

    private final Map<String, Map<String, Set<Integer>>> values = new TreeMap<>();
    private final Map<String, List<Field>> fieldsByClass = new HashMap<>();

    /** An object that is not on the screen itself is of the kind of the one that it holds. */
    void sample(List<Object> objects) {
        Map<Enum<?>, Map<String, Integer>> taken = new TreeMap<>(Comparator.comparing(Enum::name));
        for (Object object : objects) {
            ScreenObject shown = object instanceof ScreenObject itself ? itself : heldBy(object);
            Enum<?> sprite = shown == null ? null : ProfileProbes.spriteOf(shown);
            if (sprite != null
                    && taken.computeIfAbsent(sprite, unused -> new HashMap<>())
                                    .merge(object.getClass().getName(), 1, Integer::sum)
                            <= OBJECTS_OF_A_KIND) {
                note(object, Ids.of(sprite.name()));
            }
        }
    }

    private @Nullable ScreenObject heldBy(Object object) {
        return fieldsOf(object).stream()
                .map(field -> read(field, object))
                .filter(ScreenObject.class::isInstance)
                .map(ScreenObject.class::cast)
                .findFirst()
                .orElse(null);
    }

    /** By field, and then by sprite, a hash of each value. Two are enough to show that it varies. */
    Map<String, Map<String, Set<Integer>>> values() {
        return values;
    }

    private void note(Object object, String sprite) {
        for (Field field : fieldsOf(object)) {
            Object held = read(field, object);
            Object value = held instanceof Enum<?> constant ? constant.name() : held;
            if (value instanceof String
                    || value instanceof Character
                    || (value instanceof Number && value.getClass().getClassLoader() == null)) {
                Set<Integer> seen = values.computeIfAbsent(
                                field.getDeclaringClass().getName() + "." + field.getName(), unused -> new TreeMap<>())
                        .computeIfAbsent(sprite, unused -> new TreeSet<>());
                if (seen.size() < 2) {
                    seen.add(value instanceof Number number ? Double.hashCode(number.doubleValue()) : value.hashCode());
                }
            }
        }
    }

    /** A class may have been loaded afresh since it was last seen. */
    private List<Field> fieldsOf(Object object) {
        return fieldsByClass.compute(
                object.getClass().getName(),
                (name, known) -> known != null
                                && known.stream()
                                        .allMatch(field ->
                                                field.getDeclaringClass().isInstance(object))
                        ? known
                        : ownFields(object.getClass()));
    }

    private static List<Field> ownFields(Class<?> type) {
        List<Field> fields = Stream.<Class<?>>iterate(
                        type, each -> each.getClassLoader() instanceof StudentClassLoader, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    private static @Nullable Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read " + field, e);
        }
    }
}
