package playmark.grader.base.trace;

import java.io.Serializable;
import playmark.grader.base.text.Phrases;

/**
 * A line of the student's code.
 *
 * @param file its file's name, without folders
 * @param method as the JVM names it, except that every lambda has one name; empty where it does not matter
 */
public record SourceLine(String file, int line, String method) implements Serializable {
    private static final String LAMBDA = "lambda$";

    static SourceLine of(StackTraceElement frame) {
        return new SourceLine(
                Phrases.excerpt(String.valueOf(frame.getFileName())),
                frame.getLineNumber(),
                frame.getMethodName().startsWith(LAMBDA) ? LAMBDA : Phrases.excerpt(frame.getMethodName()));
    }

    /** Such as {@code Player.java:31}. */
    public String place() {
        return file + ":" + line;
    }

    /** Such as {@code Player.java:31 in doSomething}. */
    public String describe() {
        String where = switch (method) {
            case LAMBDA -> "a lambda";
            case "<init>" -> "the constructor";
            case "<clinit>" -> "the static initialiser";
            default -> method;
        };
        return place() + " in " + where;
    }
}
