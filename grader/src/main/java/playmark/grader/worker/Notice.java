package playmark.grader.worker;

import java.io.Serializable;
import java.util.List;

/** What a worker says in place of an answer. */
sealed interface Notice extends Serializable {
    /** It has started. */
    record Ready() implements Notice {}

    /** It ran out of patience at these lines of the student's code, and is about to end itself. */
    record Stuck(List<String> stack) implements Notice {}

    /** Our own code failed. */
    record Broken(String stackTrace) implements Notice {}
}
