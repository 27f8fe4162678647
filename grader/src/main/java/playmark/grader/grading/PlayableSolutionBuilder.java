package playmark.grader.grading;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Builds a solution for a command that plays it rather than grades it. */
public final class PlayableSolutionBuilder {
    private PlayableSolutionBuilder() {}

    /** Builds the game in a folder or an archive, and throws the reason if there is none to play. */
    public static RunnableSolution build(WorkerSet workers, Path path) {
        return build(workers, TextFileReader.name(path), SubmissionReader.read(path));
    }

    public static RunnableSolution build(WorkerSet workers, String name, SubmissionSources submission) {
        return built(workers, name, submission).program();
    }

    /** Builds source texts, given by path. */
    public static RunnableSolution build(WorkerSet workers, String name, Map<String, String> sources) {
        return require(name, workers.build(sources, Map.of())).program();
    }

    /** The same with the classes as they were compiled. */
    public static BuildOutcome.Built built(WorkerSet workers, String name, SubmissionSources submission) {
        return require(name, unlessRefused(submission, () -> workers.build(submission.main(), Map.of())));
    }

    /** A submission that intake refused fails with that reason, and is never compiled. */
    public static BuildOutcome unlessRefused(SubmissionSources submission, Supplier<BuildOutcome> build) {
        String refusal = submission.refusal();
        return refusal == null ? build.get() : new BuildOutcome.Failed(refusal);
    }

    private static BuildOutcome.Built require(String name, BuildOutcome build) {
        if (build instanceof BuildOutcome.Failed failed) {
            throw new InputException(name + ": " + failed.why());
        }
        return (BuildOutcome.Built) build;
    }
}
