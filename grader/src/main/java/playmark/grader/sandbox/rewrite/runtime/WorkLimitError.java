package playmark.grader.sandbox.rewrite.runtime;

import java.util.List;

/** Thrown into student code that has used up its budget of work. */
public final class WorkLimitError extends StopStudentCodeError {
    private static final long serialVersionUID = 1L;

    WorkLimitError(List<StackTraceElement> stack) {
        super("The code did too much work and was stopped. Look for a loop that never ends.", stack);
    }
}
