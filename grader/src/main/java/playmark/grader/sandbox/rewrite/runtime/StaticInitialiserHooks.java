package playmark.grader.sandbox.rewrite.runtime;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Tells a class's loader what its static initialiser does. Each initialiser has a budget of its own, so that a scenario
 * is charged the same whether or not an earlier one has already run it.
 */
public final class StaticInitialiserHooks {
    private static final Deque<Running> RUNNING = new ArrayDeque<>();

    private StaticInitialiserHooks() {}

    static void restart() {
        RUNNING.clear();
    }

    public static void begin(Class<?> type) {
        if (type.getClassLoader() instanceof ClassLoaderReuseCheck.Owner loader) {
            loader.reuseCheck().began(type);
            RUNNING.push(new Running(type, loader.reuseCheck(), WorkMeter.suspend()));
        }
    }

    public static void end(Class<?> type) {
        // Any that lie above this one have thrown, and it caught what they threw.
        while (!RUNNING.isEmpty()) {
            Running last = RUNNING.pop();
            if (last.type() == type) {
                if (WorkMeter.stopped().isPresent()) {
                    last.reuseCheck().dependedOnScenario();
                }
                last.reuseCheck().ended(type);
                WorkMeter.resume(last.count());
                return;
            }
        }
    }

    /** Follows each read or write of a static field of a student's class. */
    public static void touched(String className, String field) {
        if (!RUNNING.isEmpty()) {
            Running current = RUNNING.element();
            if (!current.type().getName().equals(className)) {
                current.reuseCheck().touchedOther(className, field);
            }
        }
    }

    static void dependOnScenario() {
        if (!RUNNING.isEmpty()) {
            RUNNING.element().reuseCheck().dependedOnScenario();
        }
    }

    private record Running(Class<?> type, ClassLoaderReuseCheck reuseCheck, WorkMeter.Count count) {}
}
