package playmark.grader.sandbox.rewrite.runtime;

import java.util.List;

/** Thrown into student code that has reached something which is not allowed. */
public final class ForbiddenUseError extends StopStudentCodeError {
    private static final long serialVersionUID = 1L;

    private final String what;

    ForbiddenUseError(String what, String why, List<StackTraceElement> stack) {
        super("Your code uses " + what + ", which is not allowed. " + why, stack);
        this.what = what;
    }

    /** The Java that was reached, such as {@code System.exit}. */
    public String what() {
        return what;
    }
}
