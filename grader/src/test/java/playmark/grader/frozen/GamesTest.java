package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.fixtures.Frozen;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.intake.SubmissionReader;

@Tag("kit")
class GamesTest {
    @ParameterizedTest
    @CsvSource({"bug-blast, 19", "basement-warfare, 3", "bubble-shooter, 5", "froggy-bash, 8"})
    void aFrozenSolutionPassesTheRightScenariosAndFailsTheWrongAndItsTestsCount(
            String game, int scenarios, @TempDir Path project) {
        Packing.folder(project, Frozen.files(Frozen.solution(game)));
        Packing.folder(project.resolve("src/test/java"), Frozen.files(Frozen.ROOT.resolve("unit-tests/" + game)));

        RawResult result = new SubmissionGrader(Frozen.suite("games/" + game), WORKERS, CheckSelection.ALL)
                .grade(SubmissionReader.read(project));

        assertThat(result.message()).isEmpty();
        assertThat(result.checksOf(RubricPart.BEHAVIOUR))
                .hasSize(scenarios)
                .allSatisfy(check -> assertThat(check.status())
                        .as(check.id() + " " + check.message())
                        .isEqualTo(
                                check.id().startsWith("right/")
                                        ? ScoredCheck.Status.PASSED
                                        : ScoredCheck.Status.FAILED));
        assertThat(result.checksOf(RubricPart.TESTS).get(0).message()).contains("3 of 3 tests counted");
        assertThat(result.score()).isEqualTo(66.67);
    }
}
