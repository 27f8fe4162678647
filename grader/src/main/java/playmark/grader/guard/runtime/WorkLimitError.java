package playmark.grader.guard.runtime;

import java.util.List;

/** Thrown into student code that has used up its budget of work. */
public final class WorkLimitError extends StopError {
    private static final long serialVersionUID = 1L;

    WorkLimitError(List<StackTraceElement> stack) {
        super("The code did too much work and was stopped. Look for a loop that never ends.", stack);
    }
}
