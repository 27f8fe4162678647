package playmark.grader.sandbox.studenttests;

import java.util.Set;
import java.util.stream.Stream;
import org.opentest4j.MultipleFailuresError;

/** Tells a test that noticed something wrong from one that was merely there when the game crashed. */
final class AssertionFailureFilter {
    private AssertionFailureFilter() {}

    /** Not for an {@code assert} in the game, nor for a crash in wrapping such as {@code assertDoesNotThrow}'s. */
    static boolean accepts(Throwable thrown, Set<String> studentClasses, Set<String> testClasses) {
        try {
            if (thrown instanceof MultipleFailuresError several) {
                return several.getFailures().stream().anyMatch(each -> accepts(each, studentClasses, testClasses));
            }
            Throwable cause = thrown.getCause();
            String type = thrown.getClass().getName();
            boolean ofTestLibrary = type.startsWith("org.") && !studentClasses.contains(type);
            return thrown instanceof AssertionError
                    && (cause == null || accepts(cause, studentClasses, testClasses))
                    && (ofTestLibrary
                            || Stream.of(thrown.getStackTrace())
                                    .map(StackTraceElement::getClassName)
                                    .filter(studentClasses::contains)
                                    .limit(1)
                                    .anyMatch(testClasses::contains));
        } catch (RuntimeException | Error unreadable) {
            // A student's exception may override its getters with code that itself fails.
            return false;
        }
    }
}
