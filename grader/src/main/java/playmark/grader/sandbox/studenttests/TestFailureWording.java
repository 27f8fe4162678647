package playmark.grader.sandbox.studenttests;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.trace.StudentStackTrace;
import playmark.grader.sandbox.replay.ThrowableCauses;

/** Puts what a test threw into one short line. */
final class TestFailureWording {
    private static final int LONGEST_READ = 3_000;

    private TestFailureWording() {}

    static String oneLine(String text) {
        String start = Phrases.excerpt(text, LONGEST_READ);
        return Phrases.excerpt(start.replaceAll("[\\s\\p{Cc}]+", " ").strip());
    }

    /** Says what was thrown, and at which of the student's lines. */
    static String failure(Throwable thrown, Set<String> studentClasses) {
        try {
            List<Throwable> causes = causes(thrown).all();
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
        for (Throwable cause : causes(thrown).all()) {
            place = StudentStackTrace.of(cause.getStackTrace(), studentClasses)
                    .innermost()
                    .map(line -> " (" + oneLine(line.place()) + ")")
                    .orElse(place);
        }
        return place;
    }

    static boolean mayHaveBrokenAClass(Throwable thrown) {
        try {
            return causes(thrown).mayHaveBrokenAClass();
        } catch (RuntimeException | Error unreadable) {
            return true;
        }
    }

    private static ThrowableCauses causes(Throwable thrown) {
        return ThrowableCauses.of(thrown, each -> Optional.ofNullable(each.getCause()));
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
