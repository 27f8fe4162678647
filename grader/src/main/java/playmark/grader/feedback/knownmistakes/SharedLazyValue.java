package playmark.grader.feedback.knownmistakes;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;

/**
 * A value that the first job to need it works out, with its own workers, while any others wait. Nothing that is worked
 * out here waits for a job in turn.
 */
final class SharedLazyValue<T> {
    private @Nullable T value;
    private @Nullable InputException problem;

    /** A problem with the assignment's files is remembered too, as it would only be found again. */
    synchronized T get(Supplier<T> maker) {
        if (problem != null) {
            throw problem;
        }
        if (value == null) {
            try {
                value = maker.get();
            } catch (InputException e) {
                problem = e;
                throw e;
            }
        }
        return value;
    }
}
