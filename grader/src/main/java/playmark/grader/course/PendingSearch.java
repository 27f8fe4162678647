package playmark.grader.course;

import java.util.List;
import java.util.function.Function;

/**
 * The search for causes that is left to do when a run's grades are written.
 *
 * @param size how many copies failed a scenario
 * @param search takes what to call, from any thread, after each copy; it gives a sentence for each thing that went wrong
 */
public record PendingSearch(int size, Function<Runnable, List<String>> search) {
    public List<String> run(Runnable progress) {
        return search.apply(progress);
    }
}
