package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.ScriptedClass.LATE_RULE;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Attempt;
import playmark.grader.fixtures.Exports.Work;

/** Blackboard's and Brightspace's downloads in, and their grade files out. */
class UsernameLmsTest {
    @TempDir
    Path root;

    private ScriptedClass course;

    @BeforeEach
    void setTheDeadline() {
        course = new ScriptedClass(root).policy("policy.yaml", LATE_RULE);
    }

    private static Attempt attempt(String name, int id, String username, String time, String source) {
        return new Attempt(
                new Work(name, id, source.isEmpty() ? Map.of() : Map.of("World.java", source)),
                username,
                LocalDateTime.parse("2026-03-" + time));
    }

    @Test
    void blackboardsLastAttemptWithFilesIsGradedAndGoesBackByUsername() {
        course.policy("roster.csv", """
            "Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Small [Total Pts: 50 Score] |6646"
            "A"\t"Student"\t"s_a"\t"101"\t"Needs Grading"
            "B"\t"Student"\t"s_b.2"\t"102"\t""
            """);
        Map<String, Object> export = Exports.blackboard(List.of(
                attempt("Student A", 101, "s_a", "02T09:00", WALKS),
                attempt("Student A", 101, "s_a", "09T09:00", RIGHT),
                attempt("Student B", 102, "s_b.2", "08T23:59:59", WALKS),
                attempt("Student B", 102, "s_b.2", "12T09:00", "")));
        export.put("Quiz_s_a_attempt_2026-03-01-00-00-00_World.java", RIGHT);
        export.put("Project_3_s_a_attempt_2026-02-30-00-00-00_World.java", RIGHT);

        course.grade(export);

        assertThat(course.text("blackboard.csv").lines())
                .containsExactly(
                        "\"Username\",\"Small [Total Pts: 50 Score] |6646\"", "\"s_a\",\"45\"", "\"s_b.2\",\"30\"");
        assertThat(course.summary.results().strays()).hasSize(2);
        assertThat(course.text("feedback/s_a/report.txt"))
                .contains("attempt 2 of 2", "Handed in: 2026-03-09 09:00:00 UTC");
        assertThat(course.flagged(GradeFlag.Kind.EARLIER_VERSION)).contains("s_b.2", "attempt 1 of 2");
    }

    @Test
    void blackboardsTimesAreNotGuessedWithoutAZone() {
        course.policy("policy.yaml", "deadline: 2026-03-08 23:59 UTC\nlate: {percentPerDay: 10}\n")
                .grade(Exports.blackboard(List.of(attempt("Student A", 101, "a", "02T09:00", RIGHT))));

        assertThat(course.flagged(GradeFlag.Kind.UNKNOWN_LATENESS)).contains("timeZone");
    }

    @Test
    void aBlackboardColumnWithNoIdIsWarnedOf() {
        course.grade(Exports.blackboard(List.of(attempt("Student A", 101, "a", "02T09:00", RIGHT))));

        assertThat(course.text("blackboard.csv")).contains("\"a\",\"10\"");
        assertThat(course.advice()).contains("a new text column");
    }

    @Test
    void aUsernameThatNothingMarksOffIsNotGuessed() {
        assertThatThrownBy(() -> course.grade("P_3_s_a_attempt_2026-03-01-00-00-00_World.java", RIGHT))
                .hasMessageContaining("no receipt says where its username starts");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mar 9, 2026 1205 AM/World.java",
                "9 March 2026 310 PM/World.java",
                "Mar 9, 2026 926 PM - World.java",
                "Mar 9, 2026 926 p.m./World.java",
                "9 March 2026 2126/World.java"
            })
    void brightspacesSpellingsOfADayAreOneDayLate(String rest) {
        course.policy(
                        "roster.csv",
                        "OrgDefinedId,Username,Last Name,First Name,Small Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#0101,#a,A-B,Student,,#\n")
                .grade(
                        "7101-25 - Student A-B - Mar 1, 2026 100 PM/World.java",
                        WALKS,
                        "7101-25 - Student A-B - " + rest,
                        RIGHT,
                        "index.html",
                        "");

        assertThat(course.text("brightspace.csv").lines())
                .containsExactly("OrgDefinedId,Small Points Grade,End-of-Line Indicator", "\"#0101\",18,\"#\"");
        assertThat(course.summary.results().strays()).isEmpty();
    }

    @Test
    void brightspacesNamesakesWaitForTheRosterToTellThemApart() {
        Map<String, Object> export = Exports.brightspace(List.of(
                attempt("Student A", 1, "", "02T09:00", RIGHT),
                attempt("Student A", 2, "", "03T09:00", WALKS),
                attempt("B, Student", 3, "", "03T09:00", WALKS)));

        course.policy("roster.csv", "name,id,username\nStudent A,,a\nStudent B,7001,b\n")
                .grade(export);
        assertThat(course.text("brightspace.csv")).contains("#b\",6").doesNotContain("#a");
        assertThat(course.advice()).contains("left out of the upload", "7001", "7002");

        course.policy("roster.csv", "name,id,username\nStudent A,7001,a\nStudent B,,b\n")
                .grade(export);
        assertThat(course.text("brightspace.csv")).contains("#a\",10", "#b\",6");
    }

    @Test
    void attemptsWhoseDatesCannotBeReadAreListedAndNotOrdered() {
        course.grade(
                "1-25 - Student A - 1 Maerz 2026 900/World.java",
                RIGHT,
                "1-25 - Student A - 2 Maerz 2026 900/World.java",
                WALKS,
                "2-25 - Student B - 2 Maerz 2026 900/World.java",
                WALKS,
                "3-25 - Student C - Mar 2, 2026 900 AM/World.java",
                WALKS);

        assertThat(course.summary.results().strays()).hasSize(2);
        assertThat(course.cells("Student B", "status") + course.cells("Student C", "score"))
                .isEqualTo("held6");
    }
}
