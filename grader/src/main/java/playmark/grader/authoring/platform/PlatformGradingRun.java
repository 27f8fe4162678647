package playmark.grader.authoring.platform;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.worker.WorkerSet;

/** Grades one submission for a platform. */
public final class PlatformGradingRun {
    /** From the start of grading. The shortest limit of any platform is 65 seconds. */
    private static final Duration TIME_FOR_SEARCH = Duration.ofSeconds(40);

    private PlatformGradingRun() {}

    /** Grades and explains. What only staff may read goes to the log. */
    public static PlatformResult of(
            ScenarioSuite suite, SubmissionSources submission, WorkerSet workers, Consumer<String> log) {
        Instant searchEnds = Instant.now().plus(TIME_FOR_SEARCH);
        WorkerAnswerCache cache = WorkerAnswerCache.none();
        ObservedResult observed = new SubmissionGrader(suite, workers, CheckSelection.ALL).examine(submission, cache);
        RawResult result = observed.result();
        if (result.status() != RawResult.Status.GRADED) {
            log.accept(result.message());
            return PlatformResult.withoutRows(result, suite.revision());
        }
        var explainer = new ResultExplainer(suite, searchEnds);
        ExplainedResultViews explained = explainer.searchForBoth(observed, workers, cache);
        List<ScoredCheck> open = explained.visible().result().checks();
        List<ScoredCheck> hidden =
                result.checks().stream().filter(ScoredCheck::hidden).toList();
        StudentTestResults tests =
                observed.observed() == null ? null : observed.observed().tests();
        List<ScoredCheck> behaviour = open.stream()
                .filter(check -> check.part() == RubricPart.BEHAVIOUR)
                .toList();
        PlatformResult.Row atHome = null;
        boolean scaledByHidden = !suite.assignment().rubric().goal().plantsFaults()
                || suite.shownEntries().size() > behaviour.size();
        if (tests != null && !hidden.isEmpty() && scaledByHidden) {
            ScoredCheck check = behaviour.stream().anyMatch(each -> each.maxScore() > 0)
                    ? CheckScorer.tests(suite.assignment().rubric(), tests, behaviour)
                    : CheckSelection.ALL.checksOf(suite).stream()
                            .filter(each -> each.part() == RubricPart.TESTS)
                            .findFirst()
                            .orElseThrow();
            atHome = new PlatformResult.Row(check, TerminalReport.ofOne(check, suite.assignment()));
        }
        var grade = new PlatformResult(
                result,
                suite.revision(),
                rows(open, explained.visible(), suite, explainer),
                rows(hidden, explained.whole(), suite, explainer),
                atHome);
        explainer.troubles().forEach(log);
        return grade;
    }

    private static List<PlatformResult.Row> rows(
            List<ScoredCheck> checks, ExplainedResult feedback, ScenarioSuite suite, ResultExplainer explainer) {
        return checks.stream()
                .map(check -> new PlatformResult.Row(
                        check,
                        check.status() == ScoredCheck.Status.PASSED
                                ? ""
                                : explainer.render(
                                        feedback, told -> TerminalReport.ofOne(check, told, suite.assignment()))))
                .toList();
    }
}
