package playmark.grader.sandbox.studenttests;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import playmark.grader.base.text.Phrases;

/** Puts what a test threw into one short line. */
final class TestFailureWording {
    private static final int LONGEST_LINE = 300;
    private static final int MOST_CAUSES = 8;

    private TestFailureWording() {}

    static String oneLine(String text) {
        return Phrases.excerpt(
                Phrases.excerpt(text, 10 * LONGEST_LINE)
                        .replaceAll("[\\s\\p{Cc}]+", " ")
                        .strip(),
                LONGEST_LINE);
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
            place = innermostLine(cause, studentClasses).orElse(place);
        }
        return place;
    }

    private static Optional<String> innermostLine(Throwable thrown, Set<String> studentClasses) {
        return List.of(thrown.getStackTrace()).stream()
                .filter(frame -> frame.getLineNumber() > 0 && studentClasses.contains(frame.getClassName()))
                .map(frame -> " (" + oneLine(frame.getFileName() + ":" + frame.getLineNumber()) + ")")
                .findFirst();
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
