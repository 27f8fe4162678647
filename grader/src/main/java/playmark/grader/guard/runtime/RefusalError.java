package playmark.grader.guard.runtime;

import java.util.List;

/** Thrown into student code that has reached something which is not allowed. */
public final class RefusalError extends StopError {
    private static final long serialVersionUID = 1L;

    RefusalError(String what, String why, List<StackTraceElement> stack) {
        super("Your code uses " + what + ", which is not allowed. " + why, stack);
    }
}
