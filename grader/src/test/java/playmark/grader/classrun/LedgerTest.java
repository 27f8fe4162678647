package playmark.grader.classrun;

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
import playmark.grader.award.Grade;
import playmark.grader.award.Working;
import playmark.grader.input.InputException;
import playmark.grader.intake.Student;
import playmark.grader.result.Stamp;

class LedgerTest {
    private static final Student STUDENT = new Student("=Étudiant, \"A\"", "1", "", "");

    @TempDir
    Path folder;

    private static Grade grade(String hash, @Nullable Double score, String... rules) {
        return new Grade(
                STUDENT,
                "1",
                "",
                score == null ? Grade.Status.GRADER_ERROR : Grade.Status.GRADED,
                new Stamp(hash, "rev"),
                Map.of(),
                10,
                new Working(score == null ? null : Double.valueOf(8), score, List.of("earned 8"), List.of(rules)),
                new Grade.Lateness(null, false),
                List.of());
    }

    private void release(Grade grade) {
        Ledger.read(folder).release(List.of(grade), () -> {});
    }

    private void releaseAndDie(Grade grade) {
        assertThatThrownBy(() -> Ledger.read(folder).release(List.of(grade), () -> {
                    throw new IllegalStateException("killed");
                }))
                .hasMessage("killed");
    }

    private @Nullable Double floor(String hash) {
        return Ledger.read(folder).floor(new Student("Renamed", "1", "", "a@example.edu"), "1", hash);
    }

    @Test
    void theFloorIsTheLastGradeReleasedForTheSameSources() {
        release(grade("a", 8.0));
        release(grade("a", 7.0));
        release(grade("a", null));
        release(grade("b", 9.0));
        assertThat(floor("a")).isEqualTo(7);
        assertThat(floor("c")).isNull();
    }

    @Test
    void aKilledRunMayRaiseTheFloorButNotLowerItOrHideAMove() {
        release(grade("a", 7.0));
        releaseAndDie(grade("a", 5.0));
        assertThat(floor("a")).isEqualTo(7);
        releaseAndDie(grade("a", 9.0));
        assertThat(floor("a")).isEqualTo(9);
        assertThat(Ledger.read(folder).before(grade("a", 9.0)).map(Released::grade))
                .contains("7");
    }

    @Test
    void theSameGradesAreRecordedOnce() {
        release(grade("a", 7.0, "one", "two"));
        release(grade("a", 7.0, "one", "two"));
        assertThat(folder.toFile().list()).containsExactly("grades-001.csv");
    }

    @Test
    void aDamagedRecordIsRefusedAtItsLine() throws IOException {
        release(grade("a", 7.0));
        Path file = folder.resolve("grades-001.csv");
        Files.writeString(file, Files.readString(file).replace(",7,", ",seven,"));
        assertThatThrownBy(() -> Ledger.read(folder)).hasMessageContaining("grades-001.csv:2: the recorded score");
    }

    @Test
    void aMoveThatThePolicyMadeSaysWhichRuleCameOrWent() {
        Released before = Released.of(grade("a", 7.2, "1 day late -10%"));
        assertThat(Movement.between(before, Released.of(grade("a", 9.0, "adjustment (appeal) +1")), null))
                .contains("7.2 -> 9: by the policy, now adjustment (appeal) +1, no longer 1 day late -10%");
    }

    @Test
    void aFolderKeepsToOneAssignmentAndMilestone() {
        Path file = folder.resolve("assignment.yaml");
        new Purpose("P: \"3\"", "part-1").claim(file);
        new Purpose("P: \"3\"", "part-1").claim(file);
        for (Purpose other : List.of(new Purpose("P: \"3\"", null), new Purpose("Q", "part-1"))) {
            assertThatThrownBy(() -> other.claim(file))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("assignment.yaml:2: this folder holds the grades of milestone part-1");
        }
    }
}
