package playmark.grader.sandbox.replay;

import java.util.Set;
import java.util.function.Consumer;

/**
 * Lets a job of many steps go round those that cost it a worker before.
 *
 * @param stuck the names of those steps
 * @param onStep is told of each step that begins
 */
public record JobSteps(Set<String> stuck, Consumer<String> onStep) {
    /** For a job that no watchdog follows. */
    public static final JobSteps UNWATCHED = new JobSteps(Set.of(), step -> {});

    /** Whether a step may be taken. */
    public boolean begin(String step) {
        onStep.accept(step);
        return !stuck.contains(step);
    }
}
