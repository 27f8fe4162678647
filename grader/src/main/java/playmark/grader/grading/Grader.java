package playmark.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.intake.Submission;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;

/** Grades submissions against one suite, one at a time. */
public final class Grader {
    private final Suite suite;
    private final Assignment assignment;
    private final Workers workers;
    private final Selection selection;
    private final List<Check> planned;

    public Grader(Suite suite, Workers workers, Selection selection) {
        this.suite = suite;
        this.assignment = suite.assignment();
        this.workers = workers;
        this.selection = selection;
        this.planned = selection.checksOf(suite);
    }

    public Result grade(Submission submission) {
        return grade(submission, Evidence.none());
    }

    /**
     * Always gives a result that lists every check. A failure of our own gives one with no score.
     *
     * @param evidence what is already known of this submission, to which this adds
     */
    public Result grade(Submission submission, Evidence evidence) {
        try {
            var inquiry = new Inquiry(submission, workers, evidence, assignment.limits());
            Build build = inquiry.build();
            if (build instanceof Build.Failed failed) {
                Submission fallback = submission.fallback();
                Result mended = fallback == null ? null : grade(fallback, evidence);
                if (mended != null && mended.status() != Result.Status.UNGRADABLE) {
                    return mended;
                }
                return new Result(
                        assignment.title(), Result.Status.UNGRADABLE, failed.why(), submission.notes(), planned);
            }
            Build.Built built = (Build.Built) build;
            List<String> notes = new ArrayList<>(submission.notes());
            notes.addAll(built.notes());
            return new Result(assignment.title(), Result.Status.GRADED, "", notes, checks(inquiry, built));
        } catch (RuntimeException | StackOverflowError ours) {
            return graderError(ours);
        }
    }

    /** The result for a submission that we failed to grade. */
    public Result graderError(Throwable ours) {
        String message = "The grader failed, which is not the submission's fault: " + ours;
        return new Result(assignment.title(), Result.Status.GRADER_ERROR, message, List.of(), planned);
    }

    private List<Check> checks(Inquiry inquiry, Build.Built build) {
        List<Suite.Entry> entries = entriesToReplay();
        List<Trace> traces = inquiry.traces(build, entries);
        List<Check> behaviour = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            behaviour.add(Scoring.behaviour(entries.get(i), traces.get(i)));
        }
        List<Check> checks = new ArrayList<>(behaviour);
        if (isPlanned(Part.DESIGN)) {
            checks.addAll(Scoring.design(assignment, build, traces));
        }
        if (isPlanned(Part.TESTS)) {
            checks.add(Scoring.tests(assignment.rubric(), inquiry.tests(build), behaviour));
        }
        return checks.stream().filter(selection::includes).toList();
    }

    /** Design rules need every role seen, and the tests part needs the whole behaviour score. */
    private List<Suite.Entry> entriesToReplay() {
        if (isPlanned(Part.DESIGN) || isPlanned(Part.TESTS)) {
            return suite.entries();
        }
        Set<String> ids = planned.stream().map(Check::id).collect(Collectors.toSet());
        return suite.entries().stream()
                .filter(entry -> ids.contains(entry.id()))
                .toList();
    }

    private boolean isPlanned(Part part) {
        return planned.stream().anyMatch(check -> check.part() == part);
    }
}
