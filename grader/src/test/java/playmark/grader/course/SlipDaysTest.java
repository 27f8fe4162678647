package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.ScriptedClass.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlipDaysTest {
    private static final String RULE =
            "timeZone: America/Los_Angeles\ndeadline: 2026-03-08 23:59\nlate: {slipDays: 3, percentPerDay: 10}\n";

    @TempDir
    Path root;

    private ScriptedClass course;

    @BeforeEach
    void bothAreFourDaysLate() {
        course = new ScriptedClass(root)
                .roster(3)
                .policy("policy.yaml", RULE)
                .policy("timestamps.csv", "student,submitted\n101,2026-03-12 08:00\n102,2026-03-12 08:00\n");
    }

    private ScriptedClass grade() {
        return course.grade("studenta_LATE_101_1_World.java", RIGHT, "studentb_LATE_102_2_World.java", RIGHT);
    }

    @Test
    void daysBeyondTheBudgetCostPointsAndTheBalanceGoesOn() {
        course.policy("slip-days.csv", "student,used\n101,2\n103,1\n")
                .policy("extensions.csv", "student,days\n102,2\n");

        assertThat(grade().upload()).isEqualTo("101=7 102=10");
        assertThat(course.text("slip-days.csv").lines())
                .containsExactly("student,used", "101@example.edu,3", "102@example.edu,2", "103@example.edu,1");
        assertThat(course.text("feedback/101/report.html"))
                .contains(
                        "1 slip day used",
                        "3 days late -30%",
                        "2 used before, 1 used here, 0 of 3 left",
                        "Extension: none");
        assertThat(course.text("feedback/102/report.txt"))
                .contains(
                        "Deadline: 2026-03-08 23:59:59 PDT",
                        "Extension: until 2026-03-10 23:59:59 PDT",
                        "Handed in: 2026-03-12 08:00:00 PDT",
                        "1 of 3 left");
    }

    @Test
    void runningAgainSpendsNoMoreAndTheRunsOwnTableIsRefused() throws IOException {
        String once = grade().text("slip-days.csv");
        assertThat(grade().text("slip-days.csv")).isEqualTo(once);

        Files.copy(course.out("slip-days.csv"), course.out("policy/slip-days.csv"));
        assertThatThrownBy(this::grade).hasMessageContaining("spent twice");
    }

    @Test
    void anExcusedStudentSpendsNone() {
        course.policy("excused.csv", "student,reason\n101,Illness\n");

        assertThat(grade().text("slip-days.csv")).contains("101@example.edu,0");
    }

    @Test
    void lateWorkWithNoTimeIsHeldThoughOnlyDaysAreAtStake() {
        course.policy("policy.yaml", RULE.replace(", percentPerDay: 10", ""))
                .policy("timestamps.csv", "student,submitted\n");

        assertThat(grade().cells("Student A", "status", "flags")).isEqualTo("held,unknown-lateness");
    }

    @Test
    void withNoRosterAnAbsentStudentsDaysArePassedOn() throws IOException {
        Files.delete(course.out("policy/roster.csv"));
        course.policy("slip-days.csv", "student,used\n103,2\n");

        assertThat(grade().text("slip-days.csv")).contains("103,2");
        assertThat(course.advice()).contains("name nobody in the export");
    }

    @Test
    void anAbsentStudentsRepeatedRowCountsOnceAndAnotherCountIsRefused() throws IOException {
        Files.delete(course.out("policy/roster.csv"));
        course.policy("slip-days.csv", "student,used\n103,2\n103,2\n");
        assertThat(grade().text("slip-days.csv")).containsOnlyOnce("103,2");

        course.policy("slip-days.csv", "student,used\n103,2\n103,1\n");
        assertThatThrownBy(this::grade).hasMessageContaining("slip-days.csv:3: '103' has another count on line 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "999,1 | unknown student",
                "101,1.5 | whole number",
                "101, | no number of days",
                "101,-1 | whole number"
            })
    void aBadRowIsRefusedAtItsLine(String row, String cause) {
        course.policy("slip-days.csv", "student,used\n" + row + "\n");

        assertThatThrownBy(this::grade).hasMessageContainingAll("slip-days.csv:2: ", cause);
    }
}
