package playmark.grader.authoring.audit;

import java.nio.file.Path;
import java.util.Map;
import playmark.grader.base.read.InputException;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/** The model solution, compiled. */
record CompiledReference(Path folder, Map<String, String> sources, BuildOutcome.Built built) {
    static CompiledReference build(Path folder, WorkerSet workers) {
        SubmissionSources submission = SubmissionReader.read(folder);
        String refusal = submission.refusal();
        BuildOutcome build =
                refusal != null ? new BuildOutcome.Failed(refusal) : workers.build(submission.main(), Map.of());
        if (build instanceof BuildOutcome.Built built) {
            return new CompiledReference(folder, submission.main(), built);
        }
        throw new InputException(folder, ((BuildOutcome.Failed) build).why());
    }

    /** A line of a class, as {@code File.java:line}. */
    String placeOf(String binaryName, int line) {
        return NoOpMutantFilter.read(built.main(), binaryName).sourceFile + ":" + line;
    }
}
