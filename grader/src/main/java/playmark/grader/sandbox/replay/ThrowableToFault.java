package playmark.grader.sandbox.replay;

import java.lang.reflect.InvocationTargetException;
import java.util.ConcurrentModificationException;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import playmark.engine.WrongStatusException;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayFault.Kind;
import playmark.grader.base.trace.StudentStackTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.rewrite.runtime.ForbiddenUseError;
import playmark.grader.sandbox.rewrite.runtime.StopStudentCodeError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Turns whatever stopped a student's code on one tick into a fault. */
record ThrowableToFault(Set<String> studentClasses, int tick) {
    private static final long WORK_TO_READ = 100_000;
    private static final int DEEPEST_WRAPPING = 4;

    /** No type here is a subtype of another. */
    private static final Map<Class<?>, String> ADVICE = Map.of(
            ConcurrentModificationException.class,
                    " A collection was added to or removed from while a loop was going through it.",
            NullPointerException.class, " Something was null where an object was needed.",
            IndexOutOfBoundsException.class, " An index was outside its array, list or string.",
            NoSuchElementException.class, " A value was taken from an empty Optional, iterator or collection.",
            ClassCastException.class, " An object was cast to a class that it does not belong to.",
            AssertionError.class, " An assert was false.");

    /** Takes the limits, and whether the tick had less than a tick's work because the scenario's had run low. */
    ReplayFault stopped(StopStudentCodeError stop, WorkLimits limits, boolean scenarioRanLow) {
        if (stop instanceof ForbiddenUseError refusal) {
            return fault(Kind.REFUSED, refusal.what(), stop, String.valueOf(refusal.getMessage()));
        }
        String reason = scenarioRanLow
                ? String.format(
                        Locale.ROOT,
                        "Your code used up the %,d loop turns and calls allowed for a whole scenario."
                                + " Look for work that is repeated needlessly, or a list that only grows.",
                        limits.workPerScenario())
                : String.format(
                        Locale.ROOT,
                        "Your code did not finish within %,d loop turns and calls. Look for a loop that never ends.",
                        limits.workPerTick());
        return fault(scenarioRanLow ? Kind.SCENARIO_OUT_OF_WORK : Kind.TICK_OUT_OF_WORK, "", stop, reason);
    }

    ReplayFault thrown(Throwable thrown) {
        if (thrown instanceof FrameRecorder.TooLargeException large) {
            return new ReplayFault(
                    tick, Kind.FRAME_TOO_LARGE, large.sizeAndLimit, StudentStackTrace.EMPTY, messageOf(large));
        }
        if (thrown instanceof WrongStatusException wrong) {
            return fault(Kind.WRONG_STATUS, messageOf(wrong), wrong, messageOf(wrong) + ".");
        }
        String type = Phrases.excerpt(Phrases.simpleName(thrown.getClass().getName()));
        return fault(kindOf(thrown), type, thrown, reason(thrown, type));
    }

    private ReplayFault fault(Kind kind, String detail, Throwable thrown, String reason) {
        StudentStackTrace stack = safely(() -> StudentStackTrace.of(thrown.getStackTrace(), studentClasses))
                .orElse(StudentStackTrace.EMPTY);
        return new ReplayFault(
                tick, kind, detail, thrown instanceof StackOverflowError ? stack.cycleOnly() : stack, reason);
    }

    /** Takes off what the JVM wraps round a failure in a constructor or an initialiser. It needs no memory. */
    static Throwable unwrapped(Throwable wrapped) {
        Throwable thrown = wrapped;
        for (int depth = 0; depth < DEEPEST_WRAPPING; depth++) {
            Class<?> type = thrown.getClass();
            boolean wraps = type == InvocationTargetException.class || type == ExceptionInInitializerError.class;
            Throwable cause = wraps ? thrown.getCause() : null;
            if (cause != null) {
                thrown = cause;
            }
        }
        return thrown;
    }

    private static Kind kindOf(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return Kind.OUT_OF_MEMORY;
        }
        return ThrowableCauses.of(thrown, each -> safely(each::getCause)).mayHaveBrokenAClass()
                ? Kind.OVERFLOW_OR_MISSING_CLASS
                : Kind.THROWN;
    }

    private static String reason(Throwable thrown, String type) {
        if (thrown instanceof StackOverflowError) {
            return "Your code ran out of stack (StackOverflowError): a method or constructor keeps calling itself.";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "Your code ran out of memory (OutOfMemoryError): look for a huge array, or a list that only grows.";
        }
        String message = messageOf(thrown);
        String advice = ADVICE.entrySet().stream()
                .filter(each -> each.getKey().isInstance(thrown))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining());
        return "Your code threw " + type + (message.isEmpty() ? "" : ": " + message)
                + (message.endsWith(".") ? "" : ".") + advice;
    }

    private static String messageOf(Throwable thrown) {
        return safely(thrown::getMessage).map(Phrases::excerpt).orElse("").strip();
    }

    /** A student's exception may override its getters with code that throws or never returns. */
    private static <T> Optional<T> safely(Supplier<T> getter) {
        WorkMeter.begin(WORK_TO_READ);
        try {
            return Optional.ofNullable(getter.get());
        } catch (Throwable e) {
            return Optional.empty();
        }
    }
}
