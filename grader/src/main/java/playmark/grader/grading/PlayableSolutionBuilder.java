package playmark.grader.grading;

import java.nio.file.Path;
import java.util.Map;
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
        String refusal = submission.refusal();
        if (refusal != null) {
            throw new InputException(name + ": " + refusal);
        }
        return build(workers, name, submission.main());
    }

    /** Builds source texts, given by path. */
    public static RunnableSolution build(WorkerSet workers, String name, Map<String, String> sources) {
        BuildOutcome build = workers.build(sources, Map.of());
        if (build instanceof BuildOutcome.Failed failed) {
            throw new InputException(name + ": " + failed.why());
        }
        return ((BuildOutcome.Built) build).program();
    }
}
