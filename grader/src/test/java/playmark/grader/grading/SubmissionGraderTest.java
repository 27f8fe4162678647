package playmark.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.game;
import static playmark.grader.fixtures.BugBlastFixtures.grade;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;
import static playmark.grader.fixtures.BugBlastFixtures.score;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.grading.intake.SubmissionSources;

class SubmissionGraderTest {
    private static final String BAD_LEVEL = "return GameStatus.LEVEL_ERROR;";

    private static List<ScoredCheck> failedScenarios(RawResult result) {
        return result.checksOf(RubricPart.BEHAVIOUR).stream()
                .filter(check -> check.status() == ScoredCheck.Status.FAILED)
                .toList();
    }

    private static String placeOfBadLevelHandling() {
        String source = REFERENCE.main().get("bugblast/StudentWorld.java");
        return "StudentWorld.java:"
                + source.substring(0, source.indexOf(BAD_LEVEL) + 1).lines().count();
    }

    @Test
    void anExceptionFailsOnlyTheScenariosThatReachItAndNamesTheLine() {
        RawResult result =
                grade(referenceWith("StudentWorld.java", BAD_LEVEL, "throw new IllegalStateException(\"oops\");"));
        assertThat(failedScenarios(result)).isNotEmpty().allSatisfy(check -> {
            assertThat(check.rule()).isEqualTo("level.bad");
            assertThat(check.message()).contains("IllegalStateException", "oops", placeOfBadLevelHandling());
        });
    }

    @Test
    void anEndlessLoopFailsOnlyTheScenariosThatReachItAndNamesTheLine() {
        RawResult result = grade(referenceWith("StudentWorld.java", BAD_LEVEL, "while (true) { getLevel(); }"));
        assertThat(failedScenarios(result)).isNotEmpty().allSatisfy(check -> {
            assertThat(check.rule()).isEqualTo("level.bad");
            assertThat(check.message()).contains(placeOfBadLevelHandling());
        });
    }

    @Test
    void anExitFailsOnlyTheScenariosThatReachItAndNamesTheLine() {
        RawResult result = grade(referenceWith("StudentWorld.java", BAD_LEVEL, "System.exit(0); return null;"));
        assertThat(failedScenarios(result)).isNotEmpty().allSatisfy(check -> {
            assertThat(check.rule()).isEqualTo("level.bad");
            assertThat(check.message()).contains("System.exit, which is not allowed", placeOfBadLevelHandling());
        });
    }

    @Test
    void aMethodWithNoRoomForTheGuardIsTheSubmissionsProblem() {
        String arrays = "int n = 0; int[] a;" + "a = new int[n];".repeat(8_000);
        RawResult result = grade(referenceWith("StudentWorld.java", BAD_LEVEL, arrays + BAD_LEVEL));
        assertThat(result.status()).isEqualTo(RawResult.Status.UNGRADABLE);
        assertThat(result.message()).startsWith("StudentWorld.java:").contains("the method init is too large");
    }

    @Test
    void theTestsPartIsScaledByTheShareOfVisibleBehaviourPoints() {
        SubmissionSources wrong = referenceWith("StudentWorld.java", "%6d", "%8d");
        RawResult result = grade(REFERENCE.withMain(wrong.main()));
        assertThat(score(result, RubricPart.BEHAVIOUR)).isEqualTo(77.91);
        assertThat(score(result, RubricPart.TESTS)).isEqualTo(9.72);
    }

    @Test
    void testsThatDoNotCompileCostOnlyTheTestsPart() {
        RawResult result = grade(new SubmissionSources(
                REFERENCE.main(), Map.of("T.java", "class T { nope x; }"), List.of(), null, null, null));
        assertThat(result.score()).isEqualTo(90);
        assertThat(result.checksOf(RubricPart.TESTS).get(0).message()).contains("do not compile", "T.java:1");
    }

    @Test
    void codeWithNoWorldIsUngradable() {
        RawResult result = grade(game(Map.of("A.java", "class A {}")));
        assertThat(result.status()).isEqualTo(RawResult.Status.UNGRADABLE);
        assertThat(result.message()).contains("GameWorld");
    }
}
