package playmark.grader.sandbox.rewrite.runtime;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that can be reached from some static fields at one moment, kept so as to tell later whether any has changed. */
public final class StaticStateSnapshot {
    private static final int MOST_OBJECTS = 50_000;
    private static final Pattern PLAIN_VALUE =
            Pattern.compile("java\\.lang\\.(Object|String|Class|Boolean|Character|Byte|Short|Integer|Long|Float|Double)"
                    + "|java\\.math\\.Big(Integer|Decimal)|java\\.time\\.(Duration|format\\.DateTimeFormatter)"
                    + "|java\\.util\\.(Locale|regex\\.Pattern)|playmark\\.(skeleton\\.Die|arcade\\.Point)");
    private static final Pattern FIXED_COLLECTION =
            Pattern.compile("java\\.util\\.(ImmutableCollections\\$|Collections\\$(Empty|Singleton)).*");
    private static final Pattern OPEN_COLLECTION =
            Pattern.compile("java\\.util\\.(ArrayList|LinkedList|ArrayDeque|Arrays\\$ArrayList|(Regular|Jumbo)EnumSet"
                    + "|EnumMap|(Hash|LinkedHash|Tree)(Set|Map)|Collections\\$Unmodifiable.*)");

    private final Deque<Object> waiting = new ArrayDeque<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<BooleanSupplier> checks = new ArrayList<>();
    private boolean complete = true;

    StaticStateSnapshot(List<Field> statics) {
        try {
            statics.forEach(field -> addField(field, null));
            while (complete && !waiting.isEmpty()) {
                addContents(waiting.pop());
                complete &= seen.size() <= MOST_OBJECTS;
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            // This runs inside a student's initialiser, and must not fail one that worked.
            complete = false;
            checks.clear();
        }
        seen.clear();
        waiting.clear();
    }

    /** Whether a field is javac's or JaCoCo's own, and nothing that a student can change. */
    public static boolean isBookkeeping(String name, boolean synthetic) {
        return synthetic && !name.equals("$VALUES");
    }

    /** Whether nothing here can ever change. */
    boolean isImmutable() {
        return complete && checks.isEmpty();
    }

    /** Whether all of it is known to be as it was. */
    boolean isUnchanged() {
        return complete && checks.stream().allMatch(BooleanSupplier::getAsBoolean);
    }

    private void add(@Nullable Object value) {
        if (value != null && seen.add(value)) {
            waiting.push(value);
        }
    }

    private void addField(Field field, @Nullable Object holder) {
        field.setAccessible(true);
        Object value = read(field, holder);
        boolean primitive = field.getType().isPrimitive();
        if (!Modifier.isFinal(field.getModifiers())) {
            checks.add(() -> primitive ? Objects.equals(read(field, holder), value) : same(read(field, holder), value));
        }
        if (field.isSynthetic() && holder == null && value instanceof Object[] enumConstants) {
            // Only copies of this array are ever handed out.
            Arrays.stream(enumConstants).forEach(this::add);
        } else if (!primitive) {
            add(value);
        }
    }

    private void addContents(Object value) {
        Class<?> type = value.getClass();
        String name = type.getName();
        if (value instanceof Object[] array) {
            addElements(() -> new ArrayList<>(Arrays.asList(array)), array.length > 0);
        } else if (type.isArray()) {
            addPrimitives(value);
        } else if (type.getClassLoader() instanceof ClassLoaderReuseCheck.Owner) {
            addStudentObject(value);
        } else if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
            boolean open = OPEN_COLLECTION.matcher(name).matches();
            complete &= open || FIXED_COLLECTION.matcher(name).matches();
            if (complete) {
                addCollection(value, open);
            }
        } else {
            complete &= value instanceof Enum<?> || PLAIN_VALUE.matcher(name).matches();
        }
    }

    private void addPrimitives(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        checks.add(() -> Objects.deepEquals(array, copy));
    }

    private void addStudentObject(Object value) {
        Class<?> type = value.getClass();
        for (; type.getClassLoader() instanceof ClassLoaderReuseCheck.Owner; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    addField(field, value);
                }
            }
        }
        complete &= type == Object.class || type == Enum.class || type == Record.class;
    }

    private void addCollection(Object value, boolean open) {
        addElements(() -> elements(value), open);
        if (value instanceof SortedSet<?> sorted) {
            add(sorted.comparator());
        } else if (value instanceof SortedMap<?, ?> sorted) {
            add(sorted.comparator());
        } else if (open && value instanceof Set<?> set) {
            addNeverResized(set.iterator());
        } else if (open && value instanceof Map<?, ?> map) {
            addNeverResized(map.keySet().iterator());
        }
    }

    /**
     * A hash table that was filled and emptied keeps its size, and so orders its next contents differently. Only an
     * iterator that was made beforehand can tell.
     */
    private void addNeverResized(Iterator<?> madeBefore) {
        checks.add(() -> {
            try {
                madeBefore.next();
                return true;
            } catch (NoSuchElementException e) {
                return true;
            } catch (ConcurrentModificationException e) {
                return false;
            }
        });
    }

    private void addElements(Supplier<List<Object>> elements, boolean canChange) {
        List<Object> before = elements.get();
        before.forEach(this::add);
        if (canChange) {
            checks.add(() -> {
                List<Object> now = elements.get();
                boolean unchanged = now.size() == before.size();
                for (int i = 0; unchanged && i < now.size(); i++) {
                    unchanged = same(now.get(i), before.get(i));
                }
                return unchanged;
            });
        }
    }

    private static List<Object> elements(Object collection) {
        if (collection instanceof Map<?, ?> map) {
            List<Object> keysAndValues = new ArrayList<>(map.keySet());
            keysAndValues.addAll(map.values());
            return keysAndValues;
        }
        return new ArrayList<>((Collection<?>) collection);
    }

    /** A student's {@code equals} proves nothing, and must not run here. */
    private static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }

    private static @Nullable Object read(Field field, @Nullable Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read " + field, e);
        }
    }
}
