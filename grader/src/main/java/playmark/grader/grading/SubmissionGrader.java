package playmark.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ManualItem;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/** Grades submissions against one suite, one at a time. */
public final class SubmissionGrader {
    private final ScenarioSuite suite;
    private final Assignment assignment;
    private final WorkerSet workers;
    private final CheckSelection selection;
    private final OwnGameFaultCheck gameFaults;
    private final List<ScoredCheck> planned;

    public SubmissionGrader(ScenarioSuite suite, WorkerSet workers, CheckSelection selection) {
        this.suite = suite;
        this.assignment = suite.assignment();
        this.workers = workers;
        this.selection = selection;
        this.gameFaults = new OwnGameFaultCheck(suite, workers);
        this.planned = selection.checksOf(suite);
    }

    /** Always gives a result that lists every check. A failure of our own gives one with no score. */
    public RawResult grade(SubmissionSources submission) {
        return examine(submission, WorkerAnswerCache.none()).result();
    }

    /**
     * Grades in the same way, and keeps what was seen, so that the grade can be explained.
     *
     * @param cache what is already known of this submission, to which this adds
     */
    public ObservedResult examine(SubmissionSources submission, WorkerAnswerCache cache) {
        return examine(submission, cache, behaviour -> {});
    }

    /** The same, handing on the scenarios' checks as soon as they are judged, which is well before the tests have run. */
    public ObservedResult examine(
            SubmissionSources submission, WorkerAnswerCache cache, Consumer<List<ScoredCheck>> early) {
        try {
            var requests = new CachedWorkerRequests(submission, workers, cache, assignment.limits());
            BuildOutcome build = requests.build();
            if (build instanceof BuildOutcome.Failed failed) {
                SubmissionSources fallback = submission.fallback();
                ObservedResult mended = fallback == null ? null : examine(fallback, cache, early);
                if (mended != null && mended.result().status() != RawResult.Status.UNGRADABLE) {
                    return mended;
                }
                return new ObservedResult(
                        result(RawResult.Status.UNGRADABLE, failed.why(), submission.notes(), planned), null);
            }
            List<ScoredCheck> checks = new ArrayList<>();
            SubmissionObservations observed = observe(submission, requests, (BuildOutcome.Built) build, checks, early);
            List<String> notes = new ArrayList<>(submission.notes());
            OtherGameDetector.note(assignment.game(), submission.main().values())
                    .ifPresent(notes::add);
            notes.addAll(observed.build().notes());
            if (suite.hiddenPoints() > 0 && selection.equals(CheckSelection.ALL)) {
                notes.add("Hidden scenarios, which are not run here, are worth " + PointsMath.text(suite.hiddenPoints())
                        + " more points.");
            }
            if (selection.equals(CheckSelection.ALL)) {
                ManualItem.notice(assignment.manual()).ifPresent(notes::add);
            }

            return gameFaults
                    .faultBehind(checks, submission.main())
                    .map(why ->
                            new ObservedResult(result(RawResult.Status.GRADER_ERROR, why, List.of(), planned), null))
                    .orElseGet(() -> new ObservedResult(result(RawResult.Status.GRADED, "", notes, checks), observed));
        } catch (RuntimeException | StackOverflowError ours) {
            return new ObservedResult(graderError(ours), null);
        }
    }

    /** The result for a submission that we failed to grade. */
    public RawResult graderError(Throwable ours) {
        String message = "The grader failed, which is not the submission's fault: " + ours;
        return result(RawResult.Status.GRADER_ERROR, message, List.of(), planned);
    }

    private RawResult result(RawResult.Status status, String message, List<String> notes, List<ScoredCheck> checks) {
        return new RawResult(assignment.heading(), status, message, notes, checks, assignment.milestoneId());
    }

    /** Adds the chosen checks to a list. The tests have a worker of their own, so the rest is judged while they run. */
    private SubmissionObservations observe(
            SubmissionSources submission,
            CachedWorkerRequests requests,
            BuildOutcome.Built build,
            List<ScoredCheck> checks,
            Consumer<List<ScoredCheck>> early) {
        boolean plantsFaults =
                isPlanned(RubricPart.TESTS) && assignment.rubric().goal().plantsFaults();
        CompletableFuture<Optional<StudentTestResults>> tests = isPlanned(RubricPart.TESTS) && !plantsFaults
                ? beside(() -> requests.tests(build))
                : CompletableFuture.completedFuture(Optional.empty());
        try {
            boolean profiles = plantsFaults || isPlanned(RubricPart.DESIGN);
            Map<String, ReplayTrace> traces =
                    requests.traces(build, entriesToReplay(), profiles ? suite.shownEntries() : List.of());
            Supplier<List<ScoredCheck>> design = List::of;
            if (profiles) {
                RepeatablePlay play = RepeatablePlay.of(suite.shownEntries(), traces);
                if (isPlanned(RubricPart.DESIGN)) {
                    PlayProfile profile = requests.profile(build, play);
                    design = () -> CheckScorer.design(assignment, build, play, profile);
                }
                if (plantsFaults) {
                    tests = beside(() -> requests.testsWithFaults(build, play, assignment));
                }
            }
            List<ScoredCheck> behaviour = entriesToReplay().stream()
                    .map(entry -> CheckScorer.behaviour(entry, Objects.requireNonNull(traces.get(entry.id()))))
                    .toList();
            early.accept(behaviour);
            checks.addAll(behaviour);
            checks.addAll(design.get());
            Optional<StudentTestResults> run = tests.join();
            run.ifPresent(results -> checks.add(CheckScorer.tests(assignment.rubric(), results, behaviour)));
            checks.removeIf(check -> !selection.includes(check));
            return new SubmissionObservations(
                    submission.main(),
                    build,
                    traces,
                    run.orElse(null),
                    selection.equals(CheckSelection.ALL),
                    questions -> requests.loggedReplays(build, questions));
        } finally {
            // Whatever became of the rest, the next submission must find the workers free.
            tests.exceptionally(reportedAbove -> Optional.empty()).join();
        }
    }

    private static CompletableFuture<Optional<StudentTestResults>> beside(Supplier<StudentTestResults> tests) {
        return CompletableFuture.supplyAsync(
                () -> Optional.of(tests.get()), task -> new Thread(task, "asks-for-tests").start());
    }

    /** Design rules need every role seen, and the tests part needs the whole behaviour score. */
    private List<ScenarioSuite.Entry> entriesToReplay() {
        if (isPlanned(RubricPart.DESIGN) || isPlanned(RubricPart.TESTS)) {
            return suite.entries();
        }
        Set<String> ids = planned.stream().map(ScoredCheck::id).collect(Collectors.toSet());
        return suite.entries().stream()
                .filter(entry -> ids.contains(entry.id()))
                .toList();
    }

    private boolean isPlanned(RubricPart part) {
        return planned.stream().anyMatch(check -> check.part() == part);
    }
}
