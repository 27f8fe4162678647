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
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.write.OutputException;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.fixtures.Packing;

/** A grade is uploaded only when the export and the policy settle it. */
class SettledGradesTest {
    private static final String A = "astudent_101_9001_World.java";
    private static final String A_LATE = "astudent_LATE_101_9005_World.java";
    private static final String B = "bstudent_102_9002_World.java";
    private static final String C = "cstudent_103_9003_World.java";
    private static final String TIMES = "student,submitted\n";
    private static final String ADJUSTMENTS = "student,points,reason\n";

    private ScriptedClass term;

    @BeforeEach
    void anEmptyFolder(@TempDir Path temp) {
        term = new ScriptedClass(temp);
    }

    @Test
    void missingWorkIsLeftOutUnlessThePolicyAsksForZeros() {
        term.roster(3).grade(A, RIGHT, B, WALKS);
        assertThat(term.upload()).isEqualTo("101=10 102=6");
        assertThat(term.cells("Student C", "status", "score")).isEqualTo("missing,");

        assertThat(term.policy("policy.yaml", "missing: zero")
                        .grade(A, RIGHT, B, WALKS)
                        .upload())
                .isEqualTo("101=10 102=6 103=0");
    }

    @Test
    void aStragglerGradedAloneGivesNobodyElseAZero() {
        term.roster(3).policy("policy.yaml", "missing: zero");
        assertThatThrownBy(() -> term.grade(C, RIGHT))
                .hasMessageContaining("2 of the 3 on this roster have no submission");
        assertThat(term.out("").toFile().list()).containsExactly("policy");

        assertThat(term.policy("policy.yaml", "format: 1").grade(C, RIGHT).upload())
                .isEqualTo("103=10");
    }

    @Test
    void aZeroIsHeldWhileSomeWorkBelongsToNobody() {
        term.roster(3).policy("policy.yaml", "missing: zero");

        assertThat(term.grade(A, RIGHT, B, RIGHT, "from-c.java", RIGHT).upload())
                .isEqualTo("101=10 102=10");
        assertThat(term.grade(A, RIGHT, "anon_aB3xZ_9003_World.java", RIGHT).flagged(GradeFlag.Kind.UNCERTAIN_ZERO))
                .contains("Student C", "anon_aB3xZ");
    }

    @Test
    void lateWorkWithNoTimeIsHeldUntilTheWantedRowIsFilledIn() throws IOException {
        term.roster(2).policy("policy.yaml", LATE_RULE).grade(A_LATE, RIGHT, B, WALKS);

        assertThat(term.upload()).isEqualTo("102=6");
        assertThat(term.cells("Student A", "status", "score")).isEqualTo("held,");
        assertThat(term.out("feedback/101")).doesNotExist();
        assertThat(term.out("feedback/mail-merge.csv")).content().doesNotContain("Student A");
        assertThat(Jsoup.parse(term.out("index.html")).expectFirst("main > *").text())
                .startsWith("Held (1)")
                .contains("Student A (101)", "timestamps.csv");

        String wanted = Files.readString(term.out("timestamps-wanted.csv"));
        assertThat(term.policy("timestamps.csv", wanted).grade(B, WALKS).upload())
                .isEqualTo("102=6");
        assertThat(term.policy("timestamps.csv", wanted.replace("101,,", "101,2026-03-09 08:00,"))
                        .grade(B, WALKS)
                        .upload())
                .isEqualTo("101=9 102=6");
        assertThat(term.out("timestamps-wanted.csv")).doesNotExist();
    }

    @Test
    void anUploadThatWouldBeEmptyTakesTheEarlierOneAway() {
        term.grade(A_LATE, RIGHT).policy("policy.yaml", LATE_RULE).grade(A_LATE, RIGHT);

        assertThat(term.out("canvas.csv")).doesNotExist();
    }

    @Test
    void aLateRuleNeedsADeadline() {
        term.policy("policy.yaml", "format: 1\nlate: {percentPerDay: 10}");

        assertThatThrownBy(() -> term.grade(A, RIGHT))
                .hasMessageContaining("policy.yaml:2: a late rule needs a deadline");
    }

    @Test
    void neverLowerDoesNotCancelALaterLatePenalty() {
        term.policy("policy.yaml", "neverLower: true").grade(A_LATE, RIGHT);
        term.policy("policy.yaml", LATE_RULE + "neverLower: true")
                .policy("timestamps.csv", TIMES + "101,2026-03-11 12:00");

        assertThat(term.grade(A_LATE, RIGHT).upload()).isEqualTo("101=7");
    }

    @Test
    void neverLowerDoesNotCancelADeduction() {
        term.policy("policy.yaml", "neverLower: true").grade(A, RIGHT);

        assertThat(term.policy("adjustments.csv", ADJUSTMENTS + "101,-10,Plagiarism")
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=0");
    }

    @Test
    void neverLowerKeepsThePointsOfTheSameSourcesUntilOneRunGoesWithoutIt() {
        term.grade(A, RIGHT, B, RIGHT).policy("policy.yaml", "neverLower: true");
        term.policy("adjustments.csv", ADJUSTMENTS + "101,-1,Style").failedByAll = "status/line";

        assertThat(term.grade(A, RIGHT, B, RIGHT + " again").upload()).isEqualTo("101=9 102=6");
        assertThat(term.grade(A, RIGHT).upload()).isEqualTo("101=9 102=6");
        assertThat(term.policy("policy.yaml", "format: 1").grade(A, RIGHT).upload())
                .startsWith("101=5 ");
        assertThat(term.policy("policy.yaml", "neverLower: true")
                        .grade(A, RIGHT)
                        .upload())
                .startsWith("101=5 ");
    }

    @Test
    void aFloorThatTheFirstReleaseCarriedIsKept() throws IOException {
        term.grade(A, RIGHT).policy("policy.yaml", "neverLower: true").failedByAll = "status/line";
        term.grade(A, RIGHT);
        Files.delete(term.out("submissions/101/floor.json"));
        Files.delete(term.out("submissions/101/submission.json"));
        Path record = term.out("history/grades-002.csv");
        Files.writeString(
                record,
                Files.readString(record)
                        .replace("\n2,", "\n1,")
                        .replace("floor|0||", "not below the grade released earlier"));

        assertThat(term.grade(A, RIGHT).upload()).isEqualTo("101=10");
    }

    @Test
    void aStoredSubmissionOfFormatOneIsGradedAgain() {
        Packing.file(term.out("submissions/101/submission.json"), """
                {"format": 1, "id": "101", "late": true, "submitted": "2026-03-09T12:00:00Z", "attachment": 9001, "hash": "abc",
                 "students": [{"name": "astudent", "lmsId": "101", "studentNumber": "", "email": ""}],
                 "sources": {"main": {"World.java": "// player/walk"}, "tests": {}, "notes": [],
                             "refusal": null, "fallback": null, "kitRevision": "0123abcd"}}
                """);

        assertThat(term.policy("policy.yaml", LATE_RULE).grade(B, RIGHT).upload())
                .isEqualTo("101=5.4 102=10");
        assertThat(term.flagged(GradeFlag.Kind.OUTDATED_KIT)).contains("0123abcd");
    }

    @Test
    void aStoppedRunLowersNoFloor() {
        term.grade(A, RIGHT).failedByAll = "status/line";
        Packing.file(term.out(".gradebook.csv.partial/in-the-way"), "");
        assertThatThrownBy(() -> term.grade(A, RIGHT)).isInstanceOf(OutputException.class);
        TemporaryFolder.delete(term.out(".gradebook.csv.partial"));

        assertThat(term.policy("policy.yaml", "neverLower: true")
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=10");
    }

    @Test
    void thePolicyReachesThoseWhoAreNotInTheExport() {
        term.grade(A, WALKS, B, WALKS).policy("policy.yaml", "void: {status/line: Unclear.}");

        assertThat(term.grade(C, WALKS).upload()).isEqualTo("101=10 102=10 103=10");
        assertThat(term.out("feedback/101/report.txt")).content().contains("10 / 10");
    }

    @Test
    void aPatchLapsesWhenItsStudentResubmits() {
        term.policy("mended/World.java", WALKS)
                .policy("patches.csv", "student,path,penalty,reason\n101,mended,1,A typo");
        assertThat(term.grade(A, BROKEN).upload()).isEqualTo("101=5");

        assertThat(term.grade(A, RIGHT).upload()).isEqualTo("101=10");
        assertThat(term.flagged(GradeFlag.Kind.LAPSED)).contains("patches.csv:2");
    }

    @Test
    void aPatchedCopyThatCannotBeGradedIsHeld() {
        term.policy("mended/World.java", BROKEN + " still")
                .policy("patches.csv", "student,path,penalty,reason\n101,mended,1,A typo");

        assertThat(term.grade(A, BROKEN, B, RIGHT).upload()).isEqualTo("102=10");
    }

    @ParameterizedTest
    @ValueSource(strings = {RIGHT, WALKS})
    void anOnTimeStampDoesNotCoverALateResubmission(String first) {
        term.policy("policy.yaml", LATE_RULE)
                .policy("timestamps.csv", TIMES + "101,2026-03-08 12:00")
                .grade(A, first);

        assertThat(term.grade(A_LATE, RIGHT).cells("astudent", "status", "score"))
                .isEqualTo("held,");
    }

    @Test
    void aTimeThatIsGivenBeforeItsWorkArrivesStillCounts() {
        term.roster(2).policy("policy.yaml", LATE_RULE).policy("timestamps.csv", TIMES + "101,2026-03-09 12:00");

        assertThat(term.grade(B, RIGHT).grade(A_LATE, RIGHT).upload()).isEqualTo("101=9 102=10");
    }

    @Test
    void anAdjustmentIsHeldAfterAResubmissionUntilItIsConfirmed() {
        term.policy("adjustments.csv", ADJUSTMENTS + "101,-1,Style").grade(A, WALKS);
        assertThat(term.grade(A, RIGHT).upload()).isEmpty();
        String name = "#" + term.cells("astudent", "submission").substring(0, 8);
        assertThat(term.flagged(GradeFlag.Kind.UNCONFIRMED_ADJUSTMENT)).contains("adjustments.csv:2", name);

        term.policy("adjustments.csv", "student,points,reason,for_submission\n101,-1,Style," + name);
        assertThat(term.grade(A, RIGHT).upload()).isEqualTo("101=9");
    }

    @Test
    void anAdjustmentThatIsThereTwiceIsHeld() {
        term.policy("adjustments.csv", ADJUSTMENTS + "101,-1,Style\n102,-1,Style\n101,-1,Style");

        assertThat(term.grade(A, RIGHT, B, RIGHT).upload()).isEqualTo("102=9");
    }

    @Test
    void ofAGroupsUploadsTheOneWithTheHigherAttachmentIsGraded() {
        term.policy("groups.csv", "group,student\nPair,101\nPair,102");

        assertThat(term.grade(A, WALKS, B, RIGHT).upload()).isEqualTo("101=10 102=10");
    }

    @Test
    void aGroupsUploadsInNoKnownOrderAreHeld() {
        term.policy("groups.csv", "group,student\nPair,a\nPair,b").grade("a/World.java", WALKS, "b/World.java", RIGHT);

        assertThat(List.of(term.cells("a", "status"), term.cells("b", "status")))
                .containsOnly("held");
        assertThat(term.out("timestamps-wanted.csv")).content().contains("\na,,", "\nb,,");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-08 23:59,    2026-03-08 23:59:30, 10",
        "2026-03-08 23:59,    2026-03-09 00:00:00, 9",
        "2026-03-08 23:59:00, 2026-03-08 23:59:30, 9",
        "2026-10-31 20:00,    2026-11-01 19:30,    9",
        "2026-10-31 20:00,    2026-11-01 20:01,    8",
        "2026-03-07 20:00,    2026-03-08 20:30,    8"
    })
    void aDeadlineLastsItsMinuteAndLateDaysAreTheCalendars(String due, String submitted, String grade) {
        term.policy("policy.yaml", "timeZone: America/New_York\nlate: {percentPerDay: 10}\ndeadline: " + due);

        assertThat(term.policy("timestamps.csv", TIMES + "101," + submitted)
                        .grade(A, RIGHT)
                        .upload())
                .isEqualTo("101=" + grade);
    }

    @Test
    void aGradescopePartnerWhoLeavesKeepsNoLinkToTheOldSubmission() {
        String pair =
                "submission_1:\n  :submitters:\n  - {':name': A, ':sid': '1'}\n  - {':name': B, ':sid': '2'}\n  :created_at: 2026-03-01 10:00:00 Z\n";
        String alone =
                "submission_2:\n  :submitters:\n  - {':name': B, ':sid': '2'}\n  :created_at: 2026-03-02 10:00:00 Z\n";
        term.policy("policy.yaml", LATE_RULE).grade("submission_1/World.java", WALKS, "submission_metadata.yml", pair);
        term.grade("submission_2/World.java", RIGHT, "submission_metadata.yml", alone);
        term.grade(
                "submission_3/World.java",
                RIGHT,
                "submission_metadata.yml",
                alone.replace("2", "3").replace("B", "C").replace("3036", "2026"));

        assertThat(Stream.of("A", "B", "C").map(name -> term.cells(name, "score", "days_late")))
                .containsExactly("6,0", "10,0", "10,0");
    }
}
