package playmark.grader.course.enrolment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.InputException;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.policy.CoursePolicy;

class GradingPlanTest {
    private static final Instant DEADLINE = Instant.parse("2026-03-01T12:00:00Z");
    private static final String ROSTER =
            "name,id,email\nStudent A,1,a@example.edu\nStudent B,2,b@example.edu\nStudent C,3,c@example.edu\n";
    private static final String PAIR = "group,student\nPair,1\nPair,b@example.edu\n";

    @TempDir
    Path folder;

    private Function<SubmissionRef, String> hash = SubmissionRef::id;
    private @Nullable MoodleWorksheet worksheet;

    @BeforeEach
    void aLateRule() {
        write("policy.yaml", "late: {percentPerDay: 10}\n");
    }

    private void write(String name, String text) {
        AtomicFileWriter.write(folder.resolve(name), text);
    }

    private static SubmissionRef upload(String name, String id, boolean late) {
        return new SubmissionRef(id, List.of(new StudentIdentity(name, id, "", "")), late, null, 0);
    }

    /** For each student: the upload, the name, the LMS's id, the days late, and any flags. */
    private List<String> lines(LmsKind lms, SubmissionRef... handins) {
        var received = new ReceivedClassWork(
                lms, List.of(handins), hash.andThen(Optional::of), true, worksheet, student -> "");
        GradingPlan term = new GradingPlanBuilder(
                        received,
                        CoursePolicy.read(folder),
                        List.of(),
                        List.of(),
                        DEADLINE,
                        PolicyRowHistory.read(folder.resolve("history")))
                .build();
        return Stream.concat(
                        term.teams().stream()
                                .flatMap(team -> team.members().stream()
                                        .map(one -> line(team.handin().id(), one))),
                        term.missing().stream().map(one -> line("-", one)))
                .toList();
    }

    private static String line(String upload, StudentWithTerms member) {
        return upload + " " + member.student().name() + " " + member.student().lmsId() + " "
                + member.lateness().days()
                + member.flags().stream().map(flag -> " " + flag.kind().id()).collect(Collectors.joining());
    }

    @Test
    void aPairSharesAnUploadButNotAnExtension() {
        write("roster.csv", ROSTER);
        write("groups.csv", PAIR);
        write("timestamps.csv", "student,submitted\nStudent A,2026-03-03 11:00Z\n");
        write("extensions.csv", "student,days\n2,1\n");
        assertThat(lines(LmsKind.CANVAS, upload("astudent", "1", true), upload("dstudent", "4", true)))
                .containsExactly(
                        "1 Student A 1 2",
                        "1 Student B 2 1",
                        "4 dstudent 4 null unknown-lateness not-on-roster",
                        "- Student C 3 null missing");
    }

    @Test
    void ofRivalUploadsTheLatestIsGradedOrElseTheyAreHeldAndCopiesDoNotConflict() {
        write("groups.csv", "group,student\nPair,1\nPair,2\n");
        SubmissionRef[] both = {upload("a", "1", false), upload("b", "2", false)};
        assertThat(lines(LmsKind.CANVAS, both)).containsExactly("1 a 1 null unknown-order", "1 b 2 null unknown-order");
        write("timestamps.csv", "student,submitted\n1,2026-03-01 11:00Z\n2,2026-03-01 13:00Z\n");
        assertThat(lines(LmsKind.CANVAS, both)).containsExactly("2 a 1 1 conflict", "2 b 2 1 conflict");
        hash = any -> "same";
        assertThat(lines(LmsKind.CANVAS, both)).containsExactly("1 a 1 0", "1 b 2 0");
    }

    @Test
    void anExportsOwnGroupAndTimeAreUsed() {
        write("roster.csv", ROSTER);
        List<StudentIdentity> pair = List.of(
                new StudentIdentity("A", "", "", "A@example.edu"), new StudentIdentity("Student C", "", "", ""));
        assertThat(lines(
                        LmsKind.GRADESCOPE,
                        new SubmissionRef("900", pair, false, Instant.parse("2026-03-01T12:00:01Z"), 0)))
                .containsExactly("900 Student A 1 1", "900 Student C 3 1", "- Student B 2 null missing");
    }

    @Test
    void aFolderMayBeNamedAfterAGroupOrAnAddress() {
        write("roster.csv", ROSTER);
        write("groups.csv", PAIR);
        SubmissionRef[] folders = Stream.of("c@example.edu", "pair")
                .map(name -> new SubmissionRef(name, List.of(new StudentIdentity(name, "", "", "")), false, null, 0))
                .toArray(SubmissionRef[]::new);
        assertThat(lines(LmsKind.NONE, folders))
                .containsExactly(
                        "c@example.edu Student C 3 null unknown-lateness",
                        "pair Student A 1 null unknown-lateness",
                        "pair Student B 2 null unknown-lateness");
    }

    @Test
    void moodlesWorksheetGivesTeamsParticipantIdsAndTimesThatHaveOneMeaning() {
        write("roster.csv", ROSTER);
        write("sheet/Grades.csv", """
                Identifier,Full name,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
                Participant 2,Student A,Red,,10,"Sunday, 1 March 2026, 1:30 PM",-
                Participant 3,Student B,Red,,10,"Sunday, 1 March 2026, 1:30 PM",-
                Participant 1,Student C,Blue,,10,-,-
                """);
        worksheet = MoodleWorksheet.read(folder.resolve("sheet/Grades.csv"));
        SubmissionRef red = upload("Red", "1", false);
        assertThat(lines(LmsKind.MOODLE, red)).startsWith("1 Student A 2 null unknown-lateness");
        write("policy.yaml", "format: 1\ntimeZone: Europe/Berlin\n");
        assertThat(lines(LmsKind.MOODLE, red))
                .containsExactly("1 Student A 2 1", "1 Student B 3 1", "- Student C 1 null missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            name,id|"A, Student",1|"E, Student",5; Student E
            name,id|Student A,1|Student E,5;       "E, Student"
            name,id|Student A,1;                   Student E
            """)
    void aNameIsFoundInEitherOrder(String roster, String cell) {
        write("roster.csv", roster.replace('|', '\n'));
        write("timestamps.csv", "student,submitted\n1,2026-03-03 11:00Z\n5,2026-03-03 11:00Z\n");
        write("extensions.csv", "student,days\n" + cell + ",2\n");
        assertThat(lines(LmsKind.CANVAS, upload("astudent", "1", true), upload("estudent", "5", true)))
                .satisfiesExactly(
                        a -> assertThat(a).contains(" 1 2"), e -> assertThat(e).contains(" 5 0"));
    }

    @Test
    void aFolderFindsItsStudentInEitherOrder() {
        write("roster.csv", "name,id\n\"E, Student\",5\n");
        assertThat(lines(
                        LmsKind.NONE,
                        new SubmissionRef("e", List.of(new StudentIdentity("Student E", "", "", "")), false, null, 0)))
                .containsExactly("e E, Student 5 null unknown-lateness");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            Student Z; unknown student 'Student Z'.
            Studnt E;  did you mean 'E, Student'?
            Student A; could be Student, A (2) or A, Student (1)
            """)
    void noGuessIsMadeBetweenPeopleWhoAreEquallyNear(String cell, String message) {
        write("roster.csv", "name,id\n\"A, Student\",1\n\"Student, A\",2\n\"E, Student\",5\n");
        write("extensions.csv", "student,days\n" + cell + ",2\n");
        assertThatThrownBy(() -> lines(LmsKind.CANVAS, upload("astudent", "1", false)))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            adjustments.csv; student,points,reason|Studnt C,1,appeal; 2: unknown student 'Studnt C'
            adjustments.csv; student,points,reason|Student A,1,appeal; 2: 'Student A' could be Student A (1) or Student A (9)
            groups.csv; group,student|X,2|Y,b@example.edu; 3: Student B (2) is in another group on line 2
            timestamps.csv; student,submitted|2,2026-03-01 10:00Z|Student B,2026-03-01 11:00Z; 3: Student B (2) has another time
            extensions.csv; student,days|2,1|Student B,2; 3: Student B (2) has another extension
            groups.csv; group,student|P,2|Q,2; 3: Student B (2) is in another group on line 2
            timestamps.csv; student,submitted|2,2026-03-08 9:00Z|2,2026-03-08 9:01Z; 3: Student B (2) has another time on line 2
            extensions.csv; student,days|2,1|2,2; 3: Student B (2) has another extension on line 2
            patches.csv; student,path,penalty,reason|1,roster.csv,5,Typo|1,roster.csv,4,Typo; 3: the submission of Student A (1) has another patch on line 2
            extensions.csv; student,deadline|2,2025-03-05 10:00Z; 2: this extension ends before the deadline
            patches.csv; student,path,penalty,reason|3,roster.csv,1,typo; 2: Student C (3) handed in nothing
            patches.csv; student,path,penalty,reason|1,roster.csv,1,typo; 2: the patched copy cannot be graded
            policy.yaml; format: 1|void: {a/b: unclear}; 2: unknown check
            roster.csv; name,id,email|Student Z,26,z@example.edu; 2: nobody on this roster has a submission
            """)
    void aRowThatDoesNotFitTheClassIsRefusedAtItsLine(String file, String text, String message) {
        write("roster.csv", ROSTER + "Student A,9,a9@example.edu\n");
        write(file, text.replace('|', '\n') + "\n");
        assertThatThrownBy(() -> lines(LmsKind.CANVAS, upload("astudent", "1", false)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(file + ":" + message);
    }
}
