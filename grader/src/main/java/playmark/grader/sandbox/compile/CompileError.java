package playmark.grader.sandbox.compile;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import playmark.grader.base.trace.SourceQuote;

/**
 * One reason that a source file does not compile.
 *
 * @param path the file's, or empty if the error is in none
 * @param line 0 if it has none
 * @param subject what the kind says it is
 * @param quote the line's text, or empty
 */
public record CompileError(String path, long line, Kind kind, String subject, String quote) implements Serializable {
    private static final int MOST_SHOWN = 20;
    private static final int LONGEST_QUOTE = 200;

    /** What is wrong. */
    public enum Kind {
        /** The subject is javac's own message. */
        PLAIN,
        /** javac ran out of stack or heap. */
        TOO_COMPLEX,
        /** The subject is the method that the world lacks. */
        WORLD_METHOD_MISSING,
        /** Syntax that came after Java 17. */
        NEWER_SYNTAX,
        /** The subject is the type or member of the JDK that came after Java 17. */
        NEWER_JAVA,
        /** The subject names JUnit 4 or TestNG. */
        OTHER_TEST_FRAMEWORK,
        /** The subject names the library. */
        OTHER_ASSERTIONS,
        /** The subject names JUnit or Mockito. */
        TEST_LIBRARY_IN_GAME,
        /** The subject names the library, or else its package. */
        OTHER_LIBRARY,
        /** The subject is the name of the file that does not compile. */
        NEEDS_BROKEN_FILE
    }

    static CompileError unplaced(String path, Kind kind, String subject) {
        return new CompileError(path, 0, kind, subject, "");
    }

    /** An error at the place of one of javac's. */
    static CompileError at(Diagnostic<?> error, Kind kind, String subject) {
        if (!(error.getSource() instanceof InMemoryFileManager.Source source)) {
            return unplaced("", kind, subject);
        }
        long line = Math.max(0, error.getLineNumber());
        String quote = line == 0 ? "" : SourceQuote.lineOf(source.text(), line);
        return new CompileError(source.path(), line, kind, subject, quote.length() > LONGEST_QUOTE ? "" : quote);
    }

    /** The errors in words, each starting {@code File.java:line:}. A cause that recurs is told once. */
    public static String describe(List<CompileError> errors) {
        Map<Object, List<CompileError>> alike = new LinkedHashMap<>();
        for (CompileError error : errors) {
            Object cause = error.kind == Kind.PLAIN ? error : List.of(error.kind, error.subject);
            alike.computeIfAbsent(cause, first -> new ArrayList<>()).add(error);
        }
        return alike.values().stream()
                .limit(MOST_SHOWN)
                .map(CompileError::describeAlike)
                .collect(Collectors.joining("\n"));
    }

    /** The last part of a path. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String describeAlike(List<CompileError> alike) {
        CompileError first = alike.get(0);
        String others = alike.stream()
                .map(CompileError::place)
                .distinct()
                .skip(1)
                .limit(MOST_SHOWN)
                .collect(Collectors.joining(", "));
        return (first.path.isEmpty() ? "" : first.place() + ": ") + "error: " + first.sentence()
                + (others.isEmpty() ? "" : " Also at " + others + ".")
                + (first.quote.isEmpty() ? "" : "\n    " + first.quote);
    }

    private String place() {
        return fileName(path) + (line > 0 ? ":" + line : "");
    }

    private String sentence() {
        return switch (kind) {
            case PLAIN -> subject;
            case TOO_COMPLEX -> "the compiler gave up: the code is too large or too deeply nested.";
            case WORLD_METHOD_MISSING ->
                "your world has no method " + subject + "(). The game calls init(), move() and cleanUp() by"
                        + " exactly those names, with no parameters. If you renamed it, change it back.";
            case NEWER_SYNTAX ->
                notInJava17(
                        "this syntax",
                        " Write it the older way: if and instanceof for a switch on types or a record pattern, a name"
                                + " for _, and super(...) before any other statement.");
            case NEWER_JAVA -> notInJava17(subject, NewerJavaDetector.wayOut(subject));
            case OTHER_TEST_FRAMEWORK ->
                "this is written for " + subject + ", but the course uses JUnit Jupiter. Import Test, BeforeEach and"
                        + " Assertions from org.junit.jupiter.api, and put an assertion's message last.";
            case OTHER_ASSERTIONS ->
                "this uses " + subject + ", which the course does not provide. In tests, use assertEquals, assertTrue"
                        + " and the rest of org.junit.jupiter.api.Assertions.";
            case TEST_LIBRARY_IN_GAME ->
                "your game uses " + subject + ", which only tests may. Move this to src/test/java, or check with"
                        + " Java's own assert.";
            case OTHER_LIBRARY ->
                subject + " is neither among your files nor provided by the course. Your game has the JDK and the"
                        + " skeleton, and your tests also JUnit Jupiter and Mockito. Write this without it.";
            case NEEDS_BROKEN_FILE -> "this needs " + subject + ", which does not compile.";
        };
    }

    private static String notInJava17(String what, String wayOut) {
        return "the course uses Java 17, whichever JDK you have, and Java 17 does not have " + what + "." + wayOut
                + " Set your IDE's language level to 17.";
    }
}
