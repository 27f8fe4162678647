package playmark.grader.course;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Rubric;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.gradebook.LossCause;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.CheckScorer;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/** Makes a result's row, in which a check has failed only if it is not voided and lost points of its own. */
record GradebookRowBuilder(Rubric rubric, Set<String> voided) {

    GradebookRow of(SubmissionRef handin, ExplainedResult explained, List<FinalGrade> grades, boolean patched) {
        RawResult result = explained.result();
        Map<String, String> titles = explained.findings().stream()
                .flatMap(finding -> Stream.ofNullable(finding.mistake()))
                .collect(Collectors.toMap(MistakeHint::id, MistakeHint::title, (first, again) -> first));
        List<FailureCause> causes =
                explained.causes().stream().map(ExplainedCause::cause).toList();
        return of(handin, result, explained.tests(), causes, titles, grades, patched);
    }

    GradebookRow ofStored(
            SubmissionRef handin,
            RawResult result,
            List<FailureCause> causes,
            List<FinalGrade> grades,
            boolean patched) {
        return of(handin, result, null, causes, Map.of(), grades, patched);
    }

    private GradebookRow of(
            SubmissionRef handin,
            RawResult result,
            @Nullable StudentTestResults tests,
            List<FailureCause> causes,
            Map<String, String> mistakeTitles,
            List<FinalGrade> grades,
            boolean patched) {
        ToDoubleFunction<ScoredCheck> loss = check -> ownLoss(check, result, tests);
        return GradebookRow.of(
                handin,
                result,
                check -> loss.applyAsDouble(check) <= 0,
                LossCause.allOf(result, causes, mistakeTitles, loss),
                grades,
                patched);
    }

    /** Behaviour scales the tests part, and the kinds of object that were drawn scale a design rule. */
    private double ownLoss(ScoredCheck check, RawResult result, @Nullable StudentTestResults tests) {
        if (voided.contains(check.id()) || check.waitsForSprites()) {
            return 0;
        }
        double lost = check.maxScore() - check.score();
        if (check.part() != RubricPart.TESTS) {
            return lost;
        }
        List<ScoredCheck> behaviour = result.checksOf(RubricPart.BEHAVIOUR);
        if (behaviour.stream().noneMatch(each -> each.status() == ScoredCheck.Status.FAILED)) {
            return lost;
        }
        // A stored result does not hold the tests' run, so its loss is put down to behaviour.
        return tests == null
                ? 0
                : check.maxScore()
                        - CheckScorer.tests(
                                        rubric,
                                        tests,
                                        behaviour.stream()
                                                .map(ScoredCheck::passed)
                                                .toList())
                                .score();
    }
}
