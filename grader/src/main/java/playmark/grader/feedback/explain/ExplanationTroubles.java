package playmark.grader.feedback.explain;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;

/** Keeps a failure in one part of an explanation from costing the rest. Any number of threads may use it. */
final class ExplanationTroubles {
    private final Set<String> sentences = new ConcurrentSkipListSet<>();

    <T> T attempt(Supplier<T> step, T otherwise) {
        try {
            return step.get();
        } catch (RuntimeException | StackOverflowError ours) {
            sentences.add("Part of an explanation is left out, which changes no grade: "
                    + ours.toString().lines().findFirst().orElse(""));
            return otherwise;
        }
    }

    List<String> sentences() {
        return List.copyOf(sentences);
    }
}
