package playmark.grader.sandbox.rewrite.runtime;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Unmodifiable sets and maps in the order that they were given. The JDK's own change their order with each JVM. */
public final class InsertionOrderedCollections {
    private InsertionOrderedCollections() {}

    /** Stands for every {@code Set.of}. */
    public static Set<Object> setOf(Object[] elements) {
        Set<Object> set = new LinkedHashSet<>();
        for (Object element : elements) {
            if (!set.add(Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return Collections.unmodifiableSet(set);
    }

    /** Stands for every {@code Map.of}. */
    public static Map<Object, Object> mapOf(Object[] keysAndValues) {
        Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[keysAndValues.length / 2];
        Arrays.setAll(entries, i -> Map.entry(keysAndValues[2 * i], keysAndValues[2 * i + 1]));
        return ofEntries(entries);
    }

    @ReplacesJdkMethod(Map.class)
    public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            if (map.put(Objects.requireNonNull(entry.getKey()), Objects.requireNonNull(entry.getValue())) != null) {
                throw new IllegalArgumentException("duplicate key: " + entry.getKey());
            }
        }
        return Collections.unmodifiableMap(map);
    }

    @ReplacesJdkMethod(Set.class)
    public static Set<Object> copyOf(Collection<?> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
    }

    @ReplacesJdkMethod(Map.class)
    public static Map<Object, Object> copyOf(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }

    @ReplacesJdkMethod(Collectors.class)
    public static Collector<Object, ?, Set<Object>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.toList(), elements -> copyOf(elements));
    }

    @ReplacesJdkMethod(Collectors.class)
    public static Collector<Object, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<Object, Object> key, Function<Object, Object> value) {
        return toUnmodifiableMap(key, value, (first, second) -> {
            throw new IllegalStateException(
                    "Duplicate key (attempted merging values " + first + " and " + second + ")");
        });
    }

    @ReplacesJdkMethod(Collectors.class)
    public static Collector<Object, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<Object, Object> key, Function<Object, Object> value, BinaryOperator<Object> merge) {
        Collector<Object, ?, Map<Object, Object>> inOrder = Collectors.toMap(key, value, merge, LinkedHashMap::new);
        return Collectors.collectingAndThen(inOrder, map -> copyOf(map));
    }
}
