package playmark.grader.sandbox.studenttests;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.trace.StudentStackTrace;

/** Puts what a test threw into one short line. */
final class TestFailureWording {
    private static final int LONGEST_READ = 3_000;
    private static final int MOST_CAUSES = 8;

    private TestFailureWording() {}

    static String oneLine(String text) {
        String start = Phrases.excerpt(text, LONGEST_READ);
        return Phrases.excerpt(start.replaceAll("[\\s\\p{Cc}]+", " ").strip());
    }

    /** Says what was thrown, and at which of the student's lines. */
    static String failure(Throwable thrown, Set<String> studentClasses) {
        try {
            List<Throwable> causes = causes(thrown);
            Throwable shown = thrown instanceof AssertionError ? thrown : causes.get(causes.size() - 1);
            return oneLine(reason(shown)) + place(thrown, studentClasses);
        } catch (RuntimeException | Error unreadable) {
            // A student's exception may override getMessage or getCause with code that itself fails.
            return oneLine(thrown.getClass().getName());
        }
    }

    /** The innermost of the student's lines that led to a throw, as {@code " (File.java:12)"}, or nothing. */
    static String place(Throwable thrown, Set<String> studentClasses) {
        String place = "";
        for (Throwable cause : causes(thrown)) {
            place = StudentStackTrace.of(cause.getStackTrace(), studentClasses)
                    .innermost()
                    .map(line -> " (" + oneLine(line.place()) + ")")
                    .orElse(place);
        }
        return place;
    }

    /** A library's class that was first used on a full stack stays unusable, for the next submission too. */
    static boolean mayHaveBrokenAClass(Throwable thrown) {
        try {
            return causes(thrown).stream()
                    .anyMatch(cause -> cause instanceof StackOverflowError || cause instanceof NoClassDefFoundError);
        } catch (RuntimeException | Error unreadable) {
            return true;
        }
    }

    private static List<Throwable> causes(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = thrown; cause != null && causes.size() < MOST_CAUSES; cause = cause.getCause()) {
            causes.add(cause);
        }
        return causes;
    }

    private static String reason(Throwable thrown) {
        String message = Objects.requireNonNullElse(thrown.getMessage(), "");
        String type = thrown.getClass().getName();
        if (type.startsWith("org.mockito.")) {
            return MockitoSetup.explain(message);
        }
        String name = Phrases.simpleName(type);
        if (message.isBlank()) {
            return name;
        }
        boolean speaksForItself =
                thrown instanceof AssertionError || type.startsWith("playmark.grader.") || type.startsWith("org.");
        return speaksForItself ? message : name + ": " + message;
    }
}
