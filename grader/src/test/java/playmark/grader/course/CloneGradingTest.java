package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.ScriptedClass.BROKEN;
import static playmark.grader.course.ScriptedClass.LATE_RULE;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.fixtures.Clones;
import playmark.grader.fixtures.Packing;

/** The deadline is the end of 8 March. Walking earns 6 of the 10 points. */
class CloneGradingTest {
    private static final String NO_LATE_RULE = "timeZone: UTC\ndeadline: 2026-03-08 23:59\n";

    @TempDir
    Path root;

    private ScriptedClass course;

    @BeforeEach
    void enrol() throws IOException {
        course = new ScriptedClass(root).policy("policy.yaml", LATE_RULE).policy("roster.csv", """
            "identifier","github_username","github_id","name"
            101,Ann,1,Student A
            102,mary-ann,2,Student B
            """);
        commit("mary-ann", 1, RIGHT);
    }

    private String commit(String account, int day, String source) throws IOException {
        return Clones.commit(
                root.resolve("clones/project-3-" + account),
                Instant.parse("2026-03-01T12:00:00Z").plus(Duration.ofDays(day - 1L)),
                Map.of("src/game/World.java", source));
    }

    private String gradeOfA() {
        return course.grade(root.resolve("clones")).cells("Student A", "status", "score");
    }

    @Test
    void withNoLateRuleTheLastCommitByTheDeadlineIsGradedAndNamed() throws IOException {
        course.policy("policy.yaml", NO_LATE_RULE);
        commit("ann", 2, BROKEN);
        String onTime = commit("ann", 8, WALKS);
        commit("ann", 9, RIGHT);

        assertThat(gradeOfA()).isEqualTo("graded,6");
        assertThat(course.cells("Student B", "id", "score")).isEqualTo("project-3-mary-ann,10");
        assertThat(course.text("feedback/project-3-ann/report.txt")).contains("commit " + onTime);
        assertThat(course.flagged(GradeFlag.Kind.EARLIER_VERSION)).contains("Student A", "1 came after it");

        course.policy("extensions.csv", "student,days\nann,1\n");
        assertThat(gradeOfA()).isEqualTo("graded,10");
    }

    @ParameterizedTest
    @CsvSource({"10, 8", "13, 6", "20, 6"})
    void aLateCommitCountsOnlyIfItGivesMore(int day, String score) throws IOException {
        commit("ann", 8, WALKS);
        commit("ann", day, RIGHT);

        assertThat(gradeOfA()).isEqualTo("graded," + score);
    }

    @Test
    void pushingOnAfterTheDeadlineSpendsNoSlipDay() throws IOException {
        course.policy("policy.yaml", NO_LATE_RULE + "late: {slipDays: 3}\n");
        commit("ann", 8, RIGHT);
        commit("ann", 9, RIGHT + " and the next part");

        assertThat(gradeOfA()).isEqualTo("graded,10");
        assertThat(course.text("slip-days.csv")).contains("\nann,0");
    }

    @Test
    void aLateCommitThatOnlyOnePartnerCanAffordDoesNotCount() throws IOException {
        TemporaryFolder.delete(root.resolve("clones/project-3-mary-ann"));
        course.policy("policy.yaml", NO_LATE_RULE + "late: {slipDays: 1, percentPerDay: 50}\n")
                .policy("slip-days.csv", "student,used\n101,1\n")
                .policy("groups.csv", "group,student\nPair,101\nPair,102\n");
        commit("ann", 8, WALKS);
        commit("ann", 9, RIGHT);

        assertThat(gradeOfA() + course.cells("Student B", "score")).isEqualTo("graded,66");
    }

    @Test
    void aCommitIsNoOlderThanTheOneThatItBuildsOn() throws IOException {
        commit("ann", 10, WALKS);
        commit("ann", 2, RIGHT);

        assertThat(gradeOfA()).isEqualTo("graded,8");
    }

    @Test
    void workThatTheLateRuleDoesNotProvideForIsHeld() throws IOException {
        course.policy("policy.yaml", NO_LATE_RULE);
        commit("ann", 10, RIGHT);

        assertThat(gradeOfA()).isEqualTo("held,");
        assertThat(course.flagged(GradeFlag.Kind.NO_COMMIT_IN_TIME)).contains("2 days");
    }

    @Test
    void recordedCommitsAndPushTimesComeBeforeForgedDates() throws IOException {
        String honest = commit("ann", 2, WALKS);
        String forged = commit("ann", 3, RIGHT);

        course.policy("commits.csv", "student,commit\nann," + honest.substring(0, 9) + "\n");
        assertThat(gradeOfA()).isEqualTo("graded,6");

        course.policy(
                "commits.csv",
                "student,commit,pushed\nann," + honest + ",2026-03-02 12:00\nann," + forged + ",2026-03-09 12:00\n");
        assertThat(gradeOfA()).isEqualTo("graded,9");
        assertThat(course.advice()).contains("project-3-mary-ann has no row in commits.csv");

        course.policy("commits.csv", "student,commit\n")
                .policy("timestamps.csv", "student,submitted\n101,2026-03-11 12:00\n");
        assertThat(gradeOfA()).isEqualTo("graded,7");

        course.policy("commits.csv", "student,commit\nann,0123456789\n");
        assertThatThrownBy(this::gradeOfA).hasMessageContaining("commits.csv:2: project-3-ann has no single commit");
    }

    @Test
    void readingARepositoryRunsNothingWritesNothingAndSkipsUncommittedWork() throws IOException {
        commit("ann", 2, WALKS);
        Path clone = root.resolve("clones/project-3-ann");
        Packing.folder(
                clone,
                Map.of(
                        "src/game/World.java",
                        RIGHT,
                        ".git/info/attributes",
                        "* filter=own\n",
                        ".git/config",
                        "[filter \"own\"]\nsmudge = touch ran\nclean = touch ran\n[core]\nfsmonitor = touch ran\n"));
        var before = FileTreeReader.read(clone, any -> true).keySet();

        assertThat(gradeOfA()).isEqualTo("graded,6");
        assertThat(FileTreeReader.read(clone, any -> true).keySet()).isEqualTo(before);
        assertThat(course.advice()).contains("project-3-ann has changes that are not committed");
    }

    @Test
    void aHistoryThatCannotBeReadIsHeldEvenWithNoLateRule() throws IOException {
        course.policy("policy.yaml", NO_LATE_RULE);
        String id = commit("ann", 2, WALKS);
        commit("ann", 12, RIGHT);
        Files.delete(root.resolve("clones/project-3-ann/.git/objects/" + id.substring(0, 2) + "/" + id.substring(2)));

        assertThat(gradeOfA()).isEqualTo("held,");
        assertThat(course.advice()).contains("No commit of project-3-ann could be chosen");
    }

    @Test
    void aDamagedRepositoryIsNoZero() throws IOException {
        String id = commit("ann", 2, RIGHT);
        Files.delete(root.resolve("clones/project-3-ann/.git/objects/" + id.substring(0, 2) + "/" + id.substring(2)));

        assertThat(gradeOfA()).isEqualTo("grader-error,");
        assertThat(course.cells("Student B", "score")).isEqualTo("10");
    }
}
