package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.Rubric;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.gradebook.LossCause;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.grading.CheckScorer;
import playmark.grader.sandbox.faults.PlantedFault;
import playmark.grader.sandbox.studenttests.FaultResults;
import playmark.grader.sandbox.studenttests.StudentTestResults;

class GradebookRowBuilderTest {
    private static final Rubric RUBRIC = AssignmentFinder.find("bug-blast").rubric();
    private static final List<ScoredCheck> BEHAVIOUR = List.of(
            lost("player/walks", RubricPart.BEHAVIOUR, false),
            lost("world/order", RubricPart.BEHAVIOUR, false),
            lost("spray/fades", RubricPart.BEHAVIOUR, false).passed());

    private static ScoredCheck lost(String id, RubricPart part, boolean waits) {
        return new ScoredCheck(id, part, id.replace('/', '.'), "", false, ScoredCheck.Status.FAILED, 0, 2, "", waits);
    }

    private static GradebookRow row(Set<String> voided, StudentTestResults tests, ScoredCheck... others) {
        var result = new RawResult(
                "",
                RawResult.Status.GRADED,
                "",
                List.of(),
                Stream.concat(BEHAVIOUR.stream(), Stream.of(others)).toList());
        var cause = new FailureCause(
                "player.walks", List.of("player/walks", "world/order"), 4, "Player.java", 3, true, "slow");
        var explained = new ExplainedResult(
                result,
                "",
                List.of(),
                List.of(new ExplainedCause(cause, "", "", "")),
                null,
                List.of(),
                Map.of(),
                tests);
        return new GradebookRowBuilder(RUBRIC, voided)
                .of(new SubmissionRef("1", List.of(), false, null, 0), explained, List.of(), false);
    }

    @Test
    void aKnockOnFailureAddsToItsCauseAndADesignCheckIsItsOwnUnlessOnlyScaled() {
        assertThat(row(
                                Set.of(),
                                null,
                                lost("design/private", RubricPart.DESIGN, false),
                                lost("design/kinds", RubricPart.DESIGN, true))
                        .causes())
                .containsExactly(
                        new LossCause("player.walks", 4, "Player.java:3", true, "slow"),
                        new LossCause("design.private", 2, "", false, ""));
    }

    @Test
    void aVoidedCheckCostsItsCauseNothing() {
        assertThat(row(Set.of("world/order"), null).causes())
                .extracting(LossCause::points)
                .containsExactly(2.0);
        assertThat(row(Set.of("world/order", "player/walks"), null).causes()).isEmpty();
    }

    @Test
    void testsAreACauseOnlyOfWhatTheyWouldLoseWithFullBehaviourPoints() {
        StudentTestResults none = StudentTestResults.notRun("There are none.");
        assertThat(row(Set.of(), none, CheckScorer.tests(RUBRIC, none, BEHAVIOUR))
                        .causes())
                .contains(new LossCause("tests.coverage", RUBRIC.tests(), "", false, ""));

        var enough = new StudentTestResults(
                "",
                List.of(),
                1,
                1,
                List.of(),
                new FaultResults(
                        List.of(new FaultResults.Tried(
                                new PlantedFault(new CodeLine("A", "a", "()V", 7), "A.java", "", ""),
                                FaultResults.Verdict.CAUGHT)),
                        1),
                false);
        ScoredCheck scaled = CheckScorer.tests(RUBRIC, enough, BEHAVIOUR);
        assertThat(scaled.status()).isEqualTo(ScoredCheck.Status.FAILED);
        GradebookRow row = row(Set.of(), enough, scaled);
        assertThat(row.causes()).extracting(LossCause::rule).containsExactly("player.walks");
        assertThat(row.failed()).doesNotContain("tests/coverage");
    }
}
