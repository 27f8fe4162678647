package playmark.grader.sandbox.replay;

import java.lang.reflect.InvocationTargetException;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import playmark.engine.WrongStatusException;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.sandbox.rewrite.runtime.ForbiddenUseError;
import playmark.grader.sandbox.rewrite.runtime.StopStudentCodeError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Puts what student code threw into words. */
final class ThrowableToFault {
    private static final long WORK_TO_READ = 100_000;
    private static final int DEEPEST_WRAPPING = 4;

    private final Set<String> studentClasses;

    ThrowableToFault(Set<String> studentClasses) {
        this.studentClasses = studentClasses;
    }

    ReplayFault tickTooLong(int tick, StopStudentCodeError stop, long limit) {
        return stopped(
                tick,
                stop,
                "Your code did not finish within %,d loop turns and calls. Look for a loop that never ends.",
                limit);
    }

    ReplayFault scenarioTooLong(int tick, StopStudentCodeError stop, long limit) {
        return stopped(
                tick,
                stop,
                "Your code used up the %,d loop turns and calls allowed for a whole scenario."
                        + " Look for work that is repeated needlessly, or a list that only grows.",
                limit);
    }

    ReplayFault refused(int tick, ForbiddenUseError refusal) {
        return new ReplayFault(
                tick,
                String.valueOf(refusal.getMessage()),
                StudentStackTrace.studentLines(refusal.getStackTrace(), studentClasses));
    }

    private ReplayFault stopped(int tick, StopStudentCodeError stop, String reason, long limit) {
        return new ReplayFault(
                tick,
                String.format(Locale.ROOT, reason, limit),
                StudentStackTrace.studentLines(stop.getStackTrace(), studentClasses));
    }

    ReplayFault thrown(int tick, Throwable thrown) {
        List<String> lines = safely(() -> thrown instanceof StackOverflowError
                        ? StudentStackTrace.overflowLines(thrown.getStackTrace(), studentClasses)
                        : StudentStackTrace.studentLines(thrown.getStackTrace(), studentClasses))
                .orElse(List.of());
        return new ReplayFault(tick, reason(thrown), lines);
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

    private static String reason(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "Your code ran out of stack (StackOverflowError): a method or constructor keeps calling itself.";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "Your code ran out of memory (OutOfMemoryError): look for a huge array, or a list that only grows.";
        }
        String message = safely(thrown::getMessage)
                .map(StudentTextExcerpt::of)
                .orElse("")
                .strip();
        if (thrown instanceof WrongStatusException) {
            return message + ".";
        }
        String name = thrown.getClass().getName();
        return "Your code threw " + StudentTextExcerpt.of(name.substring(name.lastIndexOf('.') + 1))
                + (message.isEmpty() ? "" : ": " + message)
                + (message.endsWith(".") ? "" : ".")
                + advice(thrown);
    }

    private static String advice(Throwable thrown) {
        if (thrown instanceof ConcurrentModificationException) {
            return " A collection was added to or removed from while a loop was going through it.";
        }
        if (thrown instanceof NullPointerException) {
            return " Something was null where an object was needed.";
        }
        if (thrown instanceof IndexOutOfBoundsException) {
            return " An index was outside its array, list or string.";
        }
        if (thrown instanceof NoSuchElementException) {
            return " A value was taken from an empty Optional, iterator or collection.";
        }
        if (thrown instanceof ClassCastException) {
            return " An object was cast to a class that it does not belong to.";
        }
        return thrown instanceof AssertionError ? " An assert was false." : "";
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
