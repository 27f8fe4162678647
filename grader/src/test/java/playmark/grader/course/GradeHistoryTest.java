package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeCalculation;
import playmark.grader.course.finalgrade.GradeDetails;
import playmark.grader.course.finalgrade.PolicyStep;
import playmark.grader.fixtures.Packing;

class GradeHistoryTest {
    private static final StudentIdentity STUDENT = new StudentIdentity("=Étudiant, \"A\"", "1", "", "");

    private static final PolicyStep LATE = new PolicyStep(PolicyStep.Kind.LATE, "1", -10, "");
    private static final PolicyStep APPEAL = new PolicyStep(PolicyStep.Kind.ADJUSTMENT, "", 1, "appeal");

    @TempDir
    Path folder;

    private static FinalGrade grade(String hash, @Nullable Double score, PolicyStep... rules) {
        return new FinalGrade(
                STUDENT,
                "1",
                "",
                score == null ? FinalGrade.Status.GRADER_ERROR : FinalGrade.Status.GRADED,
                new ResultVersions(hash, "rev"),
                Map.of(),
                10,
                new GradeCalculation(
                        score == null ? null : Double.valueOf(8), score, List.of("earned 8"), List.of(rules)),
                new FinalGrade.Lateness(null, false, null, null),
                GradeDetails.NONE,
                List.of());
    }

    private void release(FinalGrade grade) {
        GradeHistory.read(folder).release(List.of(grade), () -> {});
    }

    private void releaseAndDie(FinalGrade grade) {
        assertThatThrownBy(() -> GradeHistory.read(folder).release(List.of(grade), () -> {
                    throw new IllegalStateException("killed");
                }))
                .hasMessage("killed");
    }

    @Test
    void aKilledRunHidesNoMove() {
        release(grade("a", 7.0));
        releaseAndDie(grade("a", 9.0));

        assertThat(GradeHistory.read(folder).before(grade("a", 9.0)).map(RecordedGrade::grade))
                .contains("7");
    }

    @Test
    void theSameGradesAreRecordedOnceHoweverTheirArithmeticIsWorded() throws IOException {
        var odd = new PolicyStep(PolicyStep.Kind.VOIDED, "a|b/c %d", 0, "=either | or");
        release(grade("a", 7.0, odd, LATE, APPEAL));
        Path file = folder.resolve("grades-001.csv");
        Files.writeString(file, Files.readString(file).replace("earned 8", "you got 8"));
        release(grade("a", 7.0, odd, LATE, APPEAL));

        assertThat(folder.toFile().list()).containsExactly("grades-001.csv");
    }

    @Test
    void theSentencesOfFormatOneAreReadAsSteps() {
        Packing.file(
                folder.resolve("grades-001.csv"), "format," + String.join(",", RecordedGrade.FILE.columns()) + """

                1,1,A,1,,,graded,7,8,a,rev,"a/b voided (Unclear (to some).)
                patch penalty (A typo) -0.5
                1 day late -10%
                adjustment (appeal) +1
                not below the grade released earlier",words
                """);

        assertThat(GradeHistory.read(folder).latestOf("1").get(0).rules())
                .containsExactly(
                        new PolicyStep(PolicyStep.Kind.VOIDED, "a/b", 0, "Unclear (to some)."),
                        new PolicyStep(PolicyStep.Kind.PATCH, "", -0.5, "A typo"),
                        LATE,
                        APPEAL,
                        new PolicyStep(PolicyStep.Kind.FLOOR, "", 0, ""));
    }

    @Test
    void aDamagedRecordIsRefusedAtItsLine() throws IOException {
        release(grade("a", 7.0));
        Path file = folder.resolve("grades-001.csv");
        Files.writeString(file, Files.readString(file).replace(",7,", ",seven,"));
        assertThatThrownBy(() -> GradeHistory.read(folder))
                .hasMessageContaining("grades-001.csv:2: the recorded score");
    }

    @Test
    void aMoveThatThePolicyMadeSaysWhichRuleCameOrWent() {
        RecordedGrade before = RecordedGrade.of(grade("a", 7.2, LATE));
        assertThat(GradeChangeExplainer.between(before, RecordedGrade.of(grade("a", 9.0, APPEAL)), null))
                .contains("7.2 -> 9: by the policy, now adjustment (appeal) +1, no longer 1 day late -10%");
    }

    @Test
    void aFolderKeepsToOneAssignmentAndMilestone() {
        new ResultsFolderIdentity("P: \"3\"", "part-1").record(folder);
        new ResultsFolderIdentity("P: \"3\"", "part-1").check(folder);

        for (ResultsFolderIdentity other :
                List.of(new ResultsFolderIdentity("P: \"3\"", null), new ResultsFolderIdentity("Q", "part-1"))) {
            assertThatThrownBy(() -> other.check(folder))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("assignment.yaml:2: this folder holds the grades of milestone part-1");
        }
    }
}
