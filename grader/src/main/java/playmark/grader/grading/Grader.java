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
        this.planned = Scoring.skipped(suite, "Not run.").stream()
                .filter(selection::includes)
                .toList();
    }

    /** Always gives a result that lists every check. A failure of our own gives one with no score. */
    public Result grade(Submission submission) {
        try {
            String refusal = submission.refusal();
            Build build =
                    refusal != null ? new Build.Failed(refusal) : workers.build(submission.main(), submission.tests());
            if (build instanceof Build.Failed failed) {
                Submission fallback = submission.fallback();
                Result mended = fallback == null ? null : grade(fallback);
                if (mended != null && mended.status() != Result.Status.UNGRADABLE) {
                    return mended;
                }
                return new Result(
                        assignment.title(), Result.Status.UNGRADABLE, failed.why(), submission.notes(), planned);
            }
            Build.Built built = (Build.Built) build;
            List<String> notes = new ArrayList<>(submission.notes());
            notes.addAll(built.notes());
            return new Result(assignment.title(), Result.Status.GRADED, "", notes, checks(built));
        } catch (RuntimeException ours) {
            String message = "The grader failed, which is not the submission's fault: " + ours;
            return new Result(assignment.title(), Result.Status.GRADER_ERROR, message, submission.notes(), planned);
        }
    }

    private List<Check> checks(Build.Built build) {
        List<Suite.Entry> entries = entriesToReplay();
        List<Trace> traces = workers.replay(
                build.program(),
                assignment.limits(),
                entries.stream().map(entry -> entry.scenario().script()).toList());
        List<Check> behaviour = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            behaviour.add(Scoring.behaviour(entries.get(i), traces.get(i)));
        }
        List<Check> checks = new ArrayList<>(behaviour);
        if (isPlanned(Part.DESIGN)) {
            checks.addAll(Scoring.design(assignment, build, traces));
        }
        if (isPlanned(Part.TESTS)) {
            checks.add(Scoring.tests(assignment.rubric(), runTests(build), behaviour));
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

    private TestRun runTests(Build.Built build) {
        if (!build.tests().succeeded()) {
            return TestRun.notRun("Your tests do not compile:\n"
                    + String.join("\n", build.tests().errors()));
        }
        if (build.tests().classes().byName().isEmpty()) {
            return TestRun.notRun("There are no tests. Put JUnit tests in src/test/java.");
        }
        return workers.test(build.main(), build.tests().classes(), assignment.limits());
    }
}
