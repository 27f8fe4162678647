package playmark.grader.sandbox.rewrite.runtime;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Tells a class's loader what its static initialiser does. Each initialiser has a budget of its own, so that a scenario
 * is charged the same whether or not an earlier one has already run it.
 */
public final class StaticInitialiserHooks {
    private static final Deque<Running> RUNNING = new ArrayDeque<>();
    private static boolean anyRunning;

    private StaticInitialiserHooks() {}

    static void restart() {
        RUNNING.clear();
        anyRunning = false;
    }

    public static void begin(Class<?> type) {
        if (type.getClassLoader() instanceof Watched loader) {
            loader.watcher().began(type);
            RUNNING.push(new Running(type, loader.watcher(), WorkMeter.suspend()));
            anyRunning = true;
        }
    }

    public static void end(Class<?> type) {
        // Any that lie above this one have thrown, and it caught what they threw.
        while (anyRunning) {
            Running last = RUNNING.pop();
            anyRunning = !RUNNING.isEmpty();
            if (last.type() == type) {
                if (WorkMeter.stopped().isPresent()) {
                    last.watcher().dependedOnScenario();
                }
                last.watcher().ended(type);
                WorkMeter.resume(last.count());
                return;
            }
        }
    }

    /** Follows each read or write of a static field of a student's class. */
    public static void touched(String className, String field) {
        if (anyRunning) {
            Running current = RUNNING.element();
            if (!current.type().getName().equals(className)) {
                current.watcher().touchedOther(className, field);
            }
        }
    }

    static void dependOnScenario() {
        if (anyRunning) {
            RUNNING.element().watcher().dependedOnScenario();
        }
    }

    /** A class loader that wants to know. */
    public interface Watched {
        Watcher watcher();
    }

    /** Hears of the initialisers of one loader's classes. */
    public interface Watcher {
        void began(Class<?> type);

        /** The initialiser returned normally. */
        void ended(Class<?> type);

        /** An initialiser used a static field of another class. */
        void touchedOther(String className, String field);

        /** An initialiser used something that restarts with each scenario, such as chance or a clock. */
        void dependedOnScenario();
    }

    private record Running(Class<?> type, Watcher watcher, WorkMeter.Count count) {}
}
