package playmark.grader.sandbox.worker;

import java.io.Serializable;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.StudentStackTrace;

/** What a worker says in place of an answer, or before one. */
sealed interface WorkerNotice extends Serializable {
    /** It has started. */
    record Ready() implements WorkerNotice {}

    /** The answer that follows is its last. */
    record Worn() implements WorkerNotice {}

    /**
     * There will be no answer, and the submission is why.
     *
     * @param step the step of the student's tests that was running, if any
     */
    record Lost(Cause cause, int tick, StudentStackTrace stack, String step) implements WorkerNotice {
        Lost(Cause cause) {
            this(cause, ReplayFault.UNKNOWN_TICK, StudentStackTrace.EMPTY, "");
        }

        /** Takes the subject of its sentence, such as "Your code". */
        ReplayFault asFault(String subject) {
            return new ReplayFault(tick, ReplayFault.Kind.WORKER_LOST, cause.name(), stack, cause.about(subject));
        }
    }

    /** Our own code failed. */
    record Broken(String stackTrace) implements WorkerNotice {}

    /** Why an answer was lost, as the end of a sentence about the student's code or tests. */
    enum Cause {
        BUSY("did not finish. Look for an endless loop, stream or search, or a very slow call into the Java library."),
        SLOW("took far too long in all. Look for slow calls into the Java library that are repeated needlessly."),
        BLOCKED("waited for something that never came. Look for a lock, a queue or a call to wait."),
        MEMORY("ran out of memory. Look for a huge array, or a list that only grows."),
        TOO_LARGE("produced more than the grader can take in. Look for objects that are made again and again."),
        DIED("ended the program.");

        private final String words;

        Cause(String words) {
            this.words = words;
        }

        String about(String subject) {
            return subject + " " + words;
        }
    }
}
