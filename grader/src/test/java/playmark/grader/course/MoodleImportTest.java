package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.ScriptedClass.BROKEN;
import static playmark.grader.course.ScriptedClass.LATE_RULE;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.course.finalgrade.GradeFlag;

/** The worksheet and the feedback zip give the right grades under the rules of Moodle's own importers. */
class MoodleImportTest {
    private static final String A = "Student A_101_assignsubmission_file/World.java";
    private static final String B = "Student B_102_assignsubmission_file/World.java";
    private static final String HEADER =
            "Identifier,Full name,Status,Group,Due date,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments\n";
    private static final String ON_TIME = "\"Sunday, 8 March 2026, 11:59 PM\"";
    private static final String THREE_DAYS_LATE = "\"Wednesday, 11 March 2026, 10:00 AM\"";

    private ScriptedClass term;

    @BeforeEach
    void anEmptyFolder(@TempDir Path temp) {
        term = new ScriptedClass(temp);
    }

    private static String row(char student, String status, String group, String due, String grade, String submitted) {
        return "Participant " + (101 + student - 'A') + ",Student " + student + ",\"" + status + "\"," + group + ","
                + due + "," + grade + ",10.00," + submitted + ",-,\n";
    }

    private static String inGroup(char student, String group) {
        return row(student, "Submitted for grading", group, "", "", ON_TIME);
    }

    private static String extendedAndOverridden() {
        return HEADER
                + row(
                        'A',
                        "Submitted for grading - Extension granted until: Thursday, 12 March 2026, 5:00 PM",
                        "",
                        ON_TIME,
                        "",
                        THREE_DAYS_LATE)
                + row('B', "Submitted for grading", "", "\"Tuesday, 10 March 2026, 10:00 AM\"", "", THREE_DAYS_LATE);
    }

    @Test
    void aStudentsOwnDeadlineInTheWorksheetCounts() {
        term.policy("policy.yaml", LATE_RULE).worksheet(extendedAndOverridden());

        assertThat(term.grade(A, RIGHT, B, RIGHT).upload()).isEqualTo("101=10 102=9");
    }

    @Test
    void itAlsoCountsWhereTheWorksheetIsTheTimestamps() {
        term.policy("policy.yaml", LATE_RULE)
                .policy("timestamps.csv", extendedAndOverridden())
                .grade(A, RIGHT, B, RIGHT);

        assertThat(List.of(term.cells("Student A", "score"), term.cells("Student B", "score")))
                .containsExactly("10", "9");
    }

    @Test
    void anExtensionThatCannotBeReadHoldsLateWork() {
        term.policy("policy.yaml", LATE_RULE)
                .worksheet(HEADER
                        + row('A', "Verlängert bis: Donnerstag, 12. März 2026, 17:00", "", "", "", THREE_DAYS_LATE));
        assertThat(term.grade(A, RIGHT).flagged(GradeFlag.Kind.UNKNOWN_LATENESS))
                .contains("extensions.csv");

        assertThat(term.policy("extensions.csv", "student,days\n101,4")
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=10");
    }

    @Test
    void anOldWorksheetsTimeDoesNotCoverAResubmission() {
        term.policy("policy.yaml", LATE_RULE).worksheet(HEADER + inGroup('A', ""));
        assertThat(term.grade(A, WALKS).upload()).isEqualTo("101=6");

        assertThat(term.grade(A, RIGHT).upload()).isEmpty();
        assertThat(term.worksheet(HEADER + row('A', "", "", "", "", THREE_DAYS_LATE))
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=7");
    }

    @Test
    void theRunSaysHowToKeepMoodleFromSkippingGrades() {
        assertThat(term.worksheet(HEADER + inGroup('A', "")).grade(A, RIGHT).advice())
                .contains("download a fresh worksheet", "grades before the feedback zip");
    }

    @Test
    void withNoWorksheetATeamsReportReachesNoStranger() {
        term.roster(2).grade("Team Red_101_assignsubmission_file/World.java", RIGHT, B, RIGHT);

        assertThat(term.out("feedback/moodle-feedback.zip")).doesNotExist();
        assertThat(term.cells("Team Red", "email", "flags")).isEqualTo(",not-on-roster");
        assertThat(term.advice()).contains("--worksheet FILE", "rubric or marking guide");
    }

    @Test
    void aGradeEnteredByHandIsNotReplacedByZero() {
        String sheet = HEADER
                + inGroup('A', "")
                + row('B', "No submission", "", "", "8.80", "-")
                + row('C', "No submission", "", "", "", "-");
        term.policy("policy.yaml", "missing: zero").policy("roster.csv", sheet).worksheet(sheet);

        assertThat(term.grade(A, RIGHT).uploaded()).containsOnlyKeys("101", "103");
    }

    @Test
    void theDefaultGroupsWorkIsGraded() {
        term.worksheet(HEADER + inGroup('A', "Red") + inGroup('B', "Default group"));

        assertThat(term.grade(
                                "Red_7_assignsubmission_file/World.java",
                                WALKS,
                                "Default group_assignsubmission_file/World.java",
                                RIGHT)
                        .upload())
                .isEqualTo("101=6 102=10");
    }

    @ParameterizedTest
    @CsvSource({"Group 1.1, Group 11", "1-12, 11-2", "A-B, AB"})
    void teamsThatDifferOnlyInPunctuationStayApart(String one, String other) {
        term.worksheet(HEADER + inGroup('A', one) + inGroup('B', other));

        assertThat(term.grade(
                                one + "_7_assignsubmission_file/World.java",
                                WALKS,
                                other + "_8_assignsubmission_file/World.java",
                                RIGHT)
                        .upload())
                .isEqualTo("101=6 102=10");
    }

    @Test
    void aZeroIsWrittenSoThatEveryImporterStoresIt() {
        String cell = term.worksheet(HEADER + inGroup('A', ""))
                .grade(A, BROKEN)
                .uploaded()
                .get("101");

        assertThat(new BigDecimal(cell)).isPositive();
        assertThat(new BigDecimal(cell).setScale(5, RoundingMode.HALF_UP)).isZero();
    }

    @Test
    void aDraftIsHeldUntilItIsGivenATime() {
        term.worksheet(HEADER + row('A', "Draft (not submitted)", "", "", "", ON_TIME) + inGroup('B', ""));
        assertThat(term.grade(A, RIGHT, B, RIGHT).upload()).isEqualTo("102=10");

        assertThat(term.policy("timestamps.csv", "student,submitted\n101,2026-03-08 10:00Z")
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=10 102=10");
    }

    @Test
    void aDraftIsSeenWhereverItsColumnWasMoved() {
        term.worksheet(
                "Identifier,Full name,Grade,Maximum grade,Last modified (grade),Status\nParticipant 101,Student A,,10,-,Draft (not submitted)\n");

        assertThat(term.grade(A, RIGHT).cells("Student A", "status", "flags")).isEqualTo("held,draft");
    }

    @Test
    void theLatePenaltyIsTakenOnce() {
        term.worksheet(HEADER + row('A', "", "", "", "", THREE_DAYS_LATE)).policy("policy.yaml", LATE_RULE);
        assertThat(term.grade(A, RIGHT).advice()).contains("turn the LMS's own off");

        assertThat(term.policy("policy.yaml", LATE_RULE.replace("10}", "10, takenBy: lms}"))
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=10");
    }
}
