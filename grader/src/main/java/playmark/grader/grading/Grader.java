package playmark.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.intake.Submission;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.trace.Trace;
import playmark.grader.unittests.TestRun;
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

    /** Always gives a result that lists every check. A failure of our own gives one with no score. */
    public Result grade(Submission submission) {
        return examine(submission, Evidence.none()).result();
    }

    /**
     * Grades in the same way, and keeps what was seen, so that the grade can be explained.
     *
     * @param evidence what is already known of this submission, to which this adds
     */
    public Examination examine(Submission submission, Evidence evidence) {
        try {
            var inquiry = new Inquiry(submission, workers, evidence, assignment.limits());
            Build build = inquiry.build();
            if (build instanceof Build.Failed failed) {
                Submission fallback = submission.fallback();
                Examination mended = fallback == null ? null : examine(fallback, evidence);
                if (mended != null && mended.result().status() != Result.Status.UNGRADABLE) {
                    return mended;
                }
                return new Examination(
                        result(Result.Status.UNGRADABLE, failed.why(), submission.notes(), planned), null);
            }
            Observed observed = observe(submission, inquiry, (Build.Built) build);
            List<String> notes = new ArrayList<>(submission.notes());
            OtherGame.note(assignment.game(), submission.main().values()).ifPresent(notes::add);
            notes.addAll(observed.build().notes());
            if (suite.hiddenPoints() > 0 && selection.equals(Selection.ALL)) {
                notes.add("Hidden scenarios, which are not run here, are worth " + Points.text(suite.hiddenPoints())
                        + " more points.");
            }
            return new Examination(result(Result.Status.GRADED, "", notes, checks(observed)), observed);
        } catch (RuntimeException | StackOverflowError ours) {
            return new Examination(graderError(ours), null);
        }
    }

    /** The result for a submission that we failed to grade. */
    public Result graderError(Throwable ours) {
        String message = "The grader failed, which is not the submission's fault: " + ours;
        return result(Result.Status.GRADER_ERROR, message, List.of(), planned);
    }

    private Result result(Result.Status status, String message, List<String> notes, List<Check> checks) {
        return new Result(assignment.heading(), status, message, notes, checks, assignment.milestoneId());
    }

    private Observed observe(Submission submission, Inquiry inquiry, Build.Built build) {
        // The tests have a worker of their own, so they need not wait for the replays.
        CompletableFuture<Optional<TestRun>> tests = CompletableFuture.supplyAsync(
                () -> isPlanned(Part.TESTS) ? Optional.of(inquiry.tests(build)) : Optional.empty(),
                task -> new Thread(task, "asks-for-tests").start());
        Map<String, Trace> traces;
        try {
            traces = inquiry.traces(build, entriesToReplay());
        } finally {
            // Whatever became of the replays, the next submission must find that worker free.
            tests.exceptionally(reportedBelow -> Optional.empty()).join();
        }
        return new Observed(
                submission.main(),
                build,
                traces,
                tests.join().orElse(null),
                selection.equals(Selection.ALL),
                questions -> inquiry.probes(build, questions));
    }

    private List<Check> checks(Observed observed) {
        List<Check> behaviour = new ArrayList<>();
        for (Suite.Entry entry : suite.entries()) {
            Trace trace = observed.traces().get(entry.id());
            if (trace != null) {
                behaviour.add(Scoring.behaviour(entry, trace));
            }
        }
        List<Check> checks = new ArrayList<>(behaviour);
        if (isPlanned(Part.DESIGN)) {
            checks.addAll(Scoring.design(assignment, observed.build(), observed.drawnBy()));
        }
        TestRun tests = observed.tests();
        if (tests != null) {
            checks.add(Scoring.tests(assignment.rubric(), tests, behaviour));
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
