package playmark.grader.classrun;

import playmark.grader.assignment.Suite;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Explained;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Selection;
import playmark.grader.intake.Submission;
import playmark.grader.result.Result;
import playmark.grader.worker.Workers;

/** Grades and explains one submission at a time. Each job of a class run has its own. */
interface SubmissionExaminer extends AutoCloseable {

    /** A grade with its explanations, and whether it needed anything compiled or replayed. */
    record Examined(Explained explained, boolean replayed) {}

    /** Adds to the evidence whatever it had to ask a worker. */
    Examined examine(Submission submission, Evidence evidence);

    Result graderError(Throwable ours);

    @Override
    default void close() {}

    static SubmissionExaminer withWorkers(Suite suite, Explainer explainer) {
        var workers = new Workers();
        var grader = new Grader(suite, workers, Selection.ALL);
        return new SubmissionExaminer() {
            @Override
            public Examined examine(Submission submission, Evidence evidence) {
                Examination examination = grader.examine(submission, evidence);
                // Explaining a failure that is new plays that one scenario again, which does not count.
                boolean replayed = evidence.hasGrown();
                return new Examined(explainer.explainForBoth(examination, workers), replayed);
            }

            @Override
            public Result graderError(Throwable ours) {
                return grader.graderError(ours);
            }

            @Override
            public void close() {
                workers.close();
            }
        };
    }
}
