package playmark.grader.app.play;

import java.nio.file.Path;
import java.util.function.Supplier;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** The solution as it is on disk now. It is compiled again only when its sources have changed. */
public final class SavedSolution implements Supplier<RunnableSolution> {
    private final WorkerSet workers;
    private final Path path;
    private SubmissionSources sources;
    private RunnableSolution program;

    /** Throws the reason if there is nothing to play, as {@link #get} does. */
    public SavedSolution(WorkerSet workers, Path path) {
        this.workers = workers;
        this.path = path;
        this.sources = SubmissionReader.read(path);
        this.program = PlayableSolutionBuilder.build(workers, TextFileReader.name(path), sources);
    }

    @Override
    public RunnableSolution get() {
        SubmissionSources now = SubmissionReader.read(path);
        if (!now.main().equals(sources.main())) {
            program = PlayableSolutionBuilder.build(workers, TextFileReader.name(path), now);
            sources = now;
        }
        return program;
    }
}
