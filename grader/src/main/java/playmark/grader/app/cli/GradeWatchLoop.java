package playmark.grader.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import playmark.grader.base.read.InputException;
import playmark.grader.grading.intake.SourceWatcher;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;

/**
 * Checks a submission again on every save.
 *
 * @param check grades and reports. It can ask whether there has been another save since
 * @param warmUp does the same work and reports nothing. A JVM needs a few rounds to reach its speed, and they are best
 *     spent while the student reads the report
 */
record GradeWatchLoop(
        BiConsumer<SubmissionSources, BooleanSupplier> check,
        Consumer<SubmissionSources> warmUp,
        Consumer<String> status) {
    private static final int WARM_UPS = 8;

    /** A solution that takes longer, as one that hangs does, would keep a save waiting. */
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(3);

    /** Returns only when the thread is interrupted. */
    void run(Path path) {
        var saves = new SourceWatcher(path);
        int warmUps = WARM_UPS;
        try {
            while (true) {
                try {
                    SubmissionSources submission = SubmissionReader.read(path);
                    check.accept(submission, saves::any);
                    status.accept("Watching for the next save. Ctrl-C stops.");
                    while (warmUps > 0 && !saves.any()) {
                        // The first is slow whatever the solution.
                        warmUps = warmsUpQuickly(submission) || warmUps == WARM_UPS ? warmUps - 1 : 0;
                    }
                } catch (InputException unreadable) {
                    status.accept(unreadable.getMessage());
                }
                saves.await();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean warmsUpQuickly(SubmissionSources submission) {
        long start = System.nanoTime();
        warmUp.accept(submission);
        return System.nanoTime() - start < LONGEST_WARM_UP.toNanos();
    }
}
