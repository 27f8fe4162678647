package playmark.grader.sandbox.rewrite.runtime;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides whether a loader's classes would behave as newly loaded ones do. They would if each initialiser must give the
 * same result whenever it runs, and all that it made is still as it left it.
 */
public final class ClassLoaderReuseCheck {
    private final Set<Class<?>> unfinished = new HashSet<>();
    private final Map<String, Class<?>> finished = new HashMap<>();
    private final Set<String> touched = new HashSet<>();
    private final List<StaticStateSnapshot> snapshots = new ArrayList<>();
    private boolean spoilt;

    public boolean isAsNew() {
        try {
            return !spoilt && unfinished.isEmpty() && snapshots.stream().allMatch(StaticStateSnapshot::isUnchanged);
        } catch (RuntimeException e) {
            // A view, such as a sublist, whose collection has changed under it.
            return false;
        }
    }

    void began(Class<?> type) {
        // Had the subclass been used first, its parent's initialiser would have seen it unset.
        spoilt |= unfinished.stream().anyMatch(parent -> parent.isAssignableFrom(type));
        unfinished.add(type);
    }

    /** The initialiser returned normally. */
    void ended(Class<?> type) {
        if (!spoilt) {
            snapshots.add(new StaticStateSnapshot(statics(type)));
        }
        finished.put(type.getName(), type);
        unfinished.remove(type);
    }

    /** An initialiser used a static field of another class. */
    void touchedOther(String className, String field) {
        if (spoilt || !touched.add(className + "." + field)) {
            return;
        }
        Class<?> owner = finished.get(className);
        spoilt = owner == null
                || !new StaticStateSnapshot(statics(owner).stream()
                                .filter(candidate -> candidate.getName().equals(field))
                                .toList())
                        .isImmutable();
    }

    /** An initialiser used something that restarts with each scenario, such as chance or a clock. */
    void dependedOnScenario() {
        spoilt = true;
    }

    private static List<Field> statics(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()))
                .filter(field -> !StaticStateSnapshot.isBookkeeping(field.getName(), field.isSynthetic()))
                .toList();
    }

    /** A loader of student classes. */
    public interface Owner {
        ClassLoaderReuseCheck reuseCheck();
    }
}
