package playmark.grader.course;

import java.util.Optional;
import java.util.function.Supplier;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.OldWorkEvidence;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

/** Grades and explains one submission at a time. Each job of a class run has its own. */
interface GradeAndExplainJob extends WorkerPool.Member {

    /**
     * A grade, whose failures are yet to be explained.
     *
     * @param replayed whether it needed anything compiled or replayed
     * @param search explains it, after a search for each bug, which takes seconds and adds to the evidence
     */
    record Examined(
            ExplainedResultViews explained,
            boolean replayed,
            Supplier<ExplainedResultViews> search,
            Optional<OldWorkEvidence> oldWork) {}

    /** Adds to the evidence whatever it had to ask a worker. */
    Examined examine(SubmissionSources submission, WorkerAnswerCache evidence);

    RawResult graderError(Throwable ours);

    @Override
    default void close() {}

    static GradeAndExplainJob withWorkers(ScenarioSuite suite, ResultExplainer explainer) {
        var workers = new WorkerSet();
        var grader = new SubmissionGrader(suite, workers, CheckSelection.ALL);
        return new GradeAndExplainJob() {
            @Override
            public Examined examine(SubmissionSources submission, WorkerAnswerCache evidence) {
                ObservedResult examination = grader.examine(submission, evidence);
                return new Examined(
                        explainer.unexplained(examination),
                        evidence.hasGrown(),
                        () -> explainer.searchForBoth(examination, workers, evidence),
                        explainer.oldWork(examination, workers));
            }

            @Override
            public RawResult graderError(Throwable ours) {
                return grader.graderError(ours);
            }

            @Override
            public void close() {
                workers.close();
            }
        };
    }
}
