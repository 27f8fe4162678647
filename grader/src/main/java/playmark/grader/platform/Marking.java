package playmark.grader.platform;

import java.util.List;
import java.util.function.Consumer;
import playmark.grader.assignment.Suite;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Scoring;
import playmark.grader.grading.Selection;
import playmark.grader.intake.Submission;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.unittests.TestRun;
import playmark.grader.worker.Workers;

/** Grades one submission for a platform. */
public final class Marking {
    private Marking() {}

    /** Grades and explains. What only staff may read goes to the log. */
    public static Sheet of(Suite suite, Submission submission, Workers workers, Consumer<String> log) {
        Examination examination = new Grader(suite, workers, Selection.ALL).examine(submission, Evidence.none());
        Result result = examination.result();
        if (result.status() != Result.Status.GRADED) {
            log.accept(result.message());
            return Sheet.withoutRows(result, suite.revision());
        }
        var explainer = new Explainer(suite);
        Explained explained = explainer.explainForBoth(examination, workers);
        List<Check> open = explained.visible().result().checks();
        List<Check> hidden = result.checks().stream().filter(Check::hidden).toList();
        TestRun tests =
                examination.observed() == null ? null : examination.observed().tests();
        List<Check> behaviour =
                open.stream().filter(check -> check.part() == Part.BEHAVIOUR).toList();
        Sheet.Row atHome = null;
        if (tests != null && !hidden.isEmpty()) {
            Check check = behaviour.stream().anyMatch(each -> each.maxScore() > 0)
                    ? Scoring.tests(suite.assignment().rubric(), tests, behaviour)
                    : Selection.ALL.checksOf(suite).stream()
                            .filter(each -> each.part() == Part.TESTS)
                            .findFirst()
                            .orElseThrow();
            atHome = new Sheet.Row(check, TerminalReport.ofOne(check, suite.assignment()));
        }
        var sheet = new Sheet(
                result,
                suite.revision(),
                rows(open, explained.visible(), suite, explainer),
                rows(hidden, explained.whole(), suite, explainer),
                atHome);
        explainer.troubles().forEach(log);
        return sheet;
    }

    private static List<Sheet.Row> rows(List<Check> checks, Feedback feedback, Suite suite, Explainer explainer) {
        return checks.stream()
                .map(check -> new Sheet.Row(
                        check,
                        passed(check)
                                ? ""
                                : explainer.render(
                                        feedback, told -> TerminalReport.ofOne(check, told, suite.assignment()))))
                .toList();
    }

    private static boolean passed(Check check) {
        return check.status() == Check.Status.PASSED;
    }
}
