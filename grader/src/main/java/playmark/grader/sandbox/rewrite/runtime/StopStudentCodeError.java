package playmark.grader.sandbox.rewrite.runtime;

import java.util.List;

/** Thrown into student code that may not go on. Catching it is no use: see {@link WorkMeter#stopped}. */
public abstract sealed class StopStudentCodeError extends Error permits ForbiddenUseError, WorkLimitError {
    private static final long serialVersionUID = 1L;

    StopStudentCodeError(String message, List<StackTraceElement> stack) {
        super(message, null, false, true);
        super.setStackTrace(stack.toArray(StackTraceElement[]::new));
    }

    /** Code that catches its stop cannot move the blame. */
    @Override
    public final void setStackTrace(StackTraceElement[] stack) {}

    @Override
    public final synchronized Throwable fillInStackTrace() {
        return this;
    }
}
