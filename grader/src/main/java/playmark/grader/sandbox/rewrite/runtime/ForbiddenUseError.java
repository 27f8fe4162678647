package playmark.grader.sandbox.rewrite.runtime;

import java.util.List;

/** Thrown into student code that has reached something which is not allowed. */
public final class ForbiddenUseError extends StopStudentCodeError {
    private static final long serialVersionUID = 1L;

    ForbiddenUseError(String what, String why, List<StackTraceElement> stack) {
        super("Your code uses " + what + ", which is not allowed. " + why, stack);
    }
}
