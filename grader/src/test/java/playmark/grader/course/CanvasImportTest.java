package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.ScriptedClass.BROKEN;
import static playmark.grader.course.ScriptedClass.LATE_RULE;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.course.finalgrade.GradeFlag;

/** The upload gives the right grades under the rules of Canvas's own importer. */
class CanvasImportTest {
    private static final String A = "astudent_101_9001_World.java";
    private static final String B = "bstudent_102_9002_World.java";
    private static final String TEAM = "teamone_101_9001_World.java";

    private ScriptedClass term;

    @BeforeEach
    void anEmptyFolder(@TempDir Path temp) {
        term = new ScriptedClass(temp);
    }

    private void gradebook(String pointsPossible, String... cells) {
        var text = new StringBuilder("Student,ID,SIS User ID,SIS Login ID,Section,Small (48213)\nPoints Possible,,,,,"
                + pointsPossible + "\n");
        for (int i = 0; i < cells.length; i++) {
            text.append("\"" + (char) ('A' + i) + ", Student\"," + (101 + i) + ",,,One," + cells[i] + "\n");
        }
        term.policy("roster.csv", text.toString());
    }

    @Test
    void gradesAreScaledToTheAssignmentsPointsPossible() {
        gradebook("25.00", "", "");

        assertThat(term.grade(A, RIGHT, B, WALKS).upload()).isEqualTo("101=25 102=15");
        assertThat(term.out("canvas.csv")).content().contains("Small (48213)", "Points Possible,,,25");
        assertThat(term.cells("B, Student", "score", "max")).isEqualTo("6,10");
    }

    @Test
    void theColumnIsFoundHoweverItsHeadingWasTyped() {
        term.policy(
                "roster.csv",
                "Student,ID,Section,SMALL\u00a0\uff0848213\uff09\nPoints Possible,,,25\nStudent A,101,One,\n");

        assertThat(term.grade(A, RIGHT).upload()).isEqualTo("101=25");
    }

    @Test
    void aGroupsUploadGivesItsUnlistedPartnerNoZero() {
        term.roster(2);
        assertThat(term.grade(TEAM, RIGHT).upload()).isEqualTo("101=10");

        assertThat(term.policy("policy.yaml", "missing: zero")
                        .grade(TEAM, RIGHT)
                        .upload())
                .isEqualTo("101=10");
        assertThat(term.flagged(GradeFlag.Kind.UNCERTAIN_ZERO)).contains("Student B", "teamone", "groups.csv");
    }

    @Test
    void aGroupWithOneGradeInCanvasIsHeldWhileItsMembersDiffer() {
        term.roster(2).policy("groups.csv", "group,student\nTeam One,101\nTeam One,102");
        assertThat(term.grade(TEAM, RIGHT).upload()).isEqualTo("101=10 102=10");

        assertThat(term.policy("adjustments.csv", "student,points,reason\n102,-2,Did less")
                        .grade(TEAM, RIGHT)
                        .upload())
                .isEmpty();
        assertThat(term.policy("policy.yaml", "individualGrades: true")
                        .grade(TEAM, RIGHT)
                        .upload())
                .isEqualTo("101=10 102=8");
    }

    @Test
    void aZeroReplacesNoCellThatHoldsSomething() {
        gradebook("10", "3", "EX", "45.00", "N/A", "");

        assertThat(term.policy("policy.yaml", "missing: zero").grade(A, RIGHT).upload())
                .isEqualTo("101=10 105=0");
        assertThat(term.cells("B, Student", "status", "score")).isEqualTo("excused,");
        assertThat(term.flagged(GradeFlag.Kind.MISSING)).contains("'45.00' is left as it is");
    }

    @Test
    void workThatCannotBeGradedIsHeldAboveAGradeInCanvas() {
        gradebook("10", "8", "");
        assertThat(term.grade(A, BROKEN, B, BROKEN).upload()).isEqualTo("102=0");

        assertThat(term.policy("adjustments.csv", "student,points,reason\n101,0,Checked")
                        .grade(A, BROKEN)
                        .upload())
                .isEqualTo("101=0 102=0");
    }

    @Test
    void anExcusalInCanvasStaysAndThePolicysIsUploaded() {
        gradebook("10", "EX", "", "");

        assertThat(term.policy("excused.csv", "student,reason\n102,Illness\n103,Illness")
                        .grade(A, RIGHT, B, RIGHT)
                        .upload())
                .isEqualTo("102=EX 103=EX");
    }

    @Test
    void theLatePenaltyIsTakenOnce() {
        String late = "astudent_LATE_101_9001_World.java";
        term.policy("policy.yaml", LATE_RULE).policy("timestamps.csv", "student,submitted\n101,2026-03-09 10:00");
        assertThat(term.grade(late, RIGHT).upload()).isEqualTo("101=9");
        assertThat(term.advice()).contains("turn the LMS's own off");

        term.policy("policy.yaml", LATE_RULE.replace("10}", "10, takenBy: lms}"));
        assertThat(term.grade(late, RIGHT, "bstudent_LATE_102_9002_World.java", WALKS)
                        .upload())
                .isEqualTo("101=10 102=6");
        assertThat(term.advice()).doesNotContain("turn the LMS's own off");
        assertThat(term.out("feedback/101/report.txt")).content().contains("which the LMS takes");
    }
}
