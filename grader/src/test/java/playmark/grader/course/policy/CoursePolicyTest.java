package playmark.grader.course.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.InputException;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.policy.CoursePolicy.Adjustment;
import playmark.grader.course.policy.CoursePolicy.Enrolled;
import playmark.grader.course.policy.CoursePolicy.Membership;
import playmark.grader.course.policy.CoursePolicy.Patch;
import playmark.grader.course.policy.CoursePolicy.Timestamp;
import playmark.grader.course.policy.CoursePolicy.Voided;
import playmark.grader.grading.lateness.LatePenaltyRule;

class CoursePolicyTest {
    private static final String ZONE = "timeZone: America/Los_Angeles\n";

    @TempDir
    Path dir;

    private CoursePolicy with(String name, String text) throws IOException {
        Files.writeString(dir.resolve(name), text);
        return CoursePolicy.read(dir);
    }

    private static List<String> people(CoursePolicy policy) {
        return policy.roster().stream().map(CoursePolicyTest::details).toList();
    }

    private static String details(Enrolled person) {
        return String.join("|", person.name(), person.id(), person.email(), person.studentNumber());
    }

    @Test
    void aMissingOrEmptyFolderIsTheEmptyPolicy() {
        assertThat(CoursePolicy.read(dir.resolve("none"))).isEqualTo(CoursePolicy.EMPTY);
        assertThat(CoursePolicy.read(dir)).isEqualTo(CoursePolicy.EMPTY);
    }

    @Test
    void theManualsExampleIsReadAndFitsTheSchema() throws IOException {
        String manual = Files.readString(Path.of("../docs/policy.md"));
        int start = manual.indexOf("format: 1");
        String example = manual.substring(start, manual.indexOf("```", start));
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Path.of("src/main/resources/schemas/policy.schema.json")));

        CoursePolicy policy = with("policy.yaml", example);

        assertThat(policy.settings().deadline()).contains(Instant.parse("2026-03-09T06:59:59Z"));
        assertThat(policy.settings().late()).isEqualTo(new LatePenaltyRule(Duration.ofMinutes(15), 10));
        assertThat(policy.settings().voided())
                .extracting(row -> row.place().line(), Voided::check, Voided::reason)
                .containsExactly(tuple(6, "player/walk", "The handout was unclear."));
        assertThat(policy.settings().neverLower()).isTrue();
        assertThat(policy.settings().hiddenFeedback()).isEqualTo(HiddenFeedbackLevel.HINT);
        assertThat(schema.validate(example, InputFormat.YAML)).isEmpty();
        assertThat(schema.validate("{timezone: UTC, late: {percentPerDay: 101}}", InputFormat.YAML))
                .hasSize(2);
    }

    @Test
    void canvassGradebookIsARoster() throws IOException {
        CoursePolicy policy = with("Roster.CSV", """
                Student,ID,SIS User ID,SIS Login ID,Section,Project 3 (48213),Current Score
                ,,,,,Manual Posting,
                    Points Possible,,,,,100.00,(read only)
                "A, Student",101,00123,a@example.edu,Lab 1,,
                "B, Student",102,00124,studentb,Lab 1,90.00,90.00
                "Student, Test",999,,5f1c0e7a9b,Lab 1,,
                """);

        assertThat(people(policy)).containsExactly("A, Student|101|a@example.edu|00123", "B, Student|102||00124");
        assertThat(policy.warnings()).isEmpty();
    }

    @Test
    void aCanvasGradebookGivesItsColumnsWhateverItCallsPointsPossible() throws IOException {
        CoursePolicy policy = with("roster.csv", """
                Student;ID;SIS Login ID;Section;Project 3 (48213);Quiz (7);Current Score
                ;;;;Manuelle Freigabe;;
                Mögliche Punkte;;;;50,50;;(schreibgeschützt)
                A, Student;101;a@example.edu;Lab 1;;3;
                """);

        assertThat(people(policy)).containsExactly("A, Student|101|a@example.edu|");
        assertThat(policy.lmsColumns())
                .containsExactly(
                        new LmsColumn(
                                LmsKind.CANVAS,
                                "Project 3 (48213)",
                                "Project 3",
                                OptionalDouble.of(50.5),
                                Map.of("101", "")),
                        new LmsColumn(LmsKind.CANVAS, "Quiz (7)", "Quiz", OptionalDouble.empty(), Map.of("101", "3")));
    }

    @ParameterizedTest
    @CsvSource({
        "extension.csv, extensions.csv", "policy.yml, policy.yaml", "Roster (1).csv, roster.csv",
        "groups.csv.txt, groups.csv", "adjustments.xlsx, adjustments.csv", "patch.csv, patches.csv",
        "time_stamps.csv, timestamps.csv"
    })
    void aNearMissOfAnAbsentFileIsRefusedBeforeAnyOtherFault(String found, String wanted) throws IOException {
        Files.writeString(dir.resolve(wanted.equals("policy.yaml") ? "roster.csv" : "policy.yaml"), "faulty");

        assertThatThrownBy(() -> with(found, ""))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(found + ": this would not be read, and there is no " + wanted);
    }

    @ParameterizedTest
    @CsvSource({"notes.txt", "policy.pdf", "patched.zip", "grades.csv"})
    void anyOtherFileOnlyGetsAWarning(String name) throws IOException {
        assertThat(with(name, "").warnings()).singleElement().asString().contains(name + ": not read");
    }

    @Test
    void moodlesWorksheetIsARosterAndGivesTimes() throws IOException {
        String worksheet = """
                \uFEFFIdentifier,"Full name","ID number","Email address",Status,Grade,"Last modified (submission)"
                "Participant 31","Student A",s1,a@example.edu,Submitted,,"Sunday, 8 March 2026, 11:50 PM"
                "Participant 32","Student B",,b@example.edu,"No submission",,-
                """;
        with("policy.yaml", ZONE);
        with("roster.csv", worksheet);

        CoursePolicy policy = with("timestamps.csv", worksheet);

        assertThat(people(policy)).containsExactly("Student A|31|a@example.edu|s1", "Student B|32|b@example.edu|");
        assertThat(policy.timestamps())
                .extracting(Timestamp::student, Timestamp::submitted)
                .containsExactly(tuple("31", Instant.parse("2026-03-09T06:50:00Z")));
    }

    @Test
    void aRosterMayHaveNamesInPartsAndRepeatItself() throws IOException {
        String text = "Surname\tFirst name\tID\tEmial\nA\tStudent\t101.0\ta@example.edu\n";

        CoursePolicy policy = with("roster.csv", text + text);

        assertThat(people(policy)).containsExactly("Student A|101||");
        assertThat(policy.warnings()).singleElement().asString().endsWith(":1: the roster has no column 'email'");
    }

    @Test
    void aGroupHasOneSpelling() throws IOException {
        assertThat(with("groups.csv", "Email,Team\na@x,Pair 1\nb@x,pair  1\nA@x,Pair 1\nc@x,Pair 2\n")
                        .groups())
                .extracting(Membership::group, Membership::student)
                .containsExactly(
                        tuple("Pair 1", "a@x"), tuple("Pair 1", "b@x"), tuple("Pair 1", "A@x"), tuple("Pair 2", "c@x"));
    }

    @Test
    void canvassGroupSetLeavesOutThoseInNoGroup() throws IOException {
        assertThat(with("groups.csv", "name,canvas_user_id,user_id,group_name\nA,101,s1,Pair\nB,102,s2,\n")
                        .groups())
                .extracting(Membership::group, Membership::student)
                .containsExactly(tuple("Pair", "101"));
    }

    @Test
    void anExtensionInDaysKeepsTheTimeOfDayWhenTheClocksChange() throws IOException {
        with("policy.yaml", ZONE);
        CoursePolicy policy =
                with("extensions.csv", "student,deadline,time,days\nA,,,2 days\nB,2026-03-10,17:00,\nC,2026-03-10\n");
        Instant usual = policy.deadlineOf("2026-03-07 23:59", new FileLine("assignment.yaml", 1));

        assertThat(policy.extensions())
                .extracting(row -> policy.extended(row, usual).toString())
                .containsExactly("2026-03-10T06:59:59Z", "2026-03-11T00:00:59Z", "2026-03-11T06:59:59Z");
    }

    @Test
    void adjustmentsAreReadAsASpreadsheetSavesThemAndKeepTheirLines() throws IOException {
        CoursePolicy policy = with("adjustments.csv", """
                Adjustments;;

                COMMENT;Points;Student Name
                Copied a test;\u22122,5;Student A
                ;;
                Appeal;+3 pts;Student A
                Appeal;3;Student A
                """);

        assertThat(policy.adjustments())
                .extracting(row -> row.place().line(), Adjustment::student, Adjustment::points, Adjustment::reason)
                .containsExactly(
                        tuple(4, "Student A", -2.5, "Copied a test"),
                        tuple(6, "Student A", 3.0, "Appeal"),
                        tuple(7, "Student A", 3.0, "Appeal"));
    }

    @Test
    void onlyWhatNothingReadsGetsAWarning() throws IOException {
        Path copy = Files.createDirectories(dir.resolve("patched/a"));
        with(".DS_Store", "");
        with("extensions.csv", "student,days\n");
        with("extension.csv", "");

        CoursePolicy policy = with("patches.csv", "student,path,penalty,reason\n１０１,patched\\a,5,A semicolon\n");

        assertThat(policy.patches())
                .extracting(Patch::student, Patch::path, Patch::penalty)
                .containsExactly(tuple("101", copy, 5.0));
        assertThat(policy.warnings())
                .singleElement()
                .asString()
                .endsWith("not read: unknown file 'extension.csv'; did you mean 'extensions.csv'?");
    }

    /** In these texts, ~ ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            policy.yaml | format: 1~timezone: UTC | 2: unknown key 'timezone'; did you mean 'timeZone'?
            policy.yaml | timeZone: Europe/Berln | 1: unknown time zone 'Europe/Berln'; did you mean 'Europe/Berlin'?
            policy.yaml | timeZone: Berlin | 1: unknown time zone 'Berlin'; did you mean 'Europe/Berlin'?
            policy.yaml | timeZone: PST | 1: unknown time zone 'PST'; write a region and a city
            policy.yaml | format: 2 | 1: format 2 needs a newer Playmark
            policy.yaml | late:~  percentPerDay: 110 | 2: 'percentPerDay' must be from 0 to 100
            policy.yaml | late: {percentPerDay: 2,5} | 1: unknown key '5'
            policy.yaml | void: [a/b] | 1: 'void' must give each check a reason
            policy.yaml | void: {a/b: Unclear, sorry} | 1: 'sorry' needs a reason
            policy.yaml | hiddenFeedback: hints | 1: unknown hiddenFeedback 'hints'; did you mean 'hint'?
            roster.csv | name,id~A,1~B,1 | 3: '1' is listed with other details on line 2
            roster.csv | name,id,email~A,1,a@x~B,2,A@x | 3: 'A@x' is listed with other details on line 2
            roster.csv | name,id~A,1.23457E+11 | 2: a spreadsheet has turned an id into the number
            roster.csv | name,id,email~A, Student,1 | 2: '1' is not an e-mail address
            roster.csv | name,id~A,#N/A | 2: '#N/A' is a spreadsheet's error
            roster.csv | name,id~A, | 2: this row has no id
            groups.csv | group,student~P,A~,B | 3: this row has no group
            groups.csv | Pair 1,Student A | 1: cannot find a header such as group,student
            timestamps.csv | student,submitted~A, | 2: this row has no time of submission
            extensions.csv | student,days~A,1.5 | 2: 'days' must be a whole number
            extensions.csv | student,days,deadline~A,1,2026-03-08 | 2: an extension needs a deadline or a number of days,
            extensions.csv | student,deadline,reason~A,8 March 2026, 5:00 PM | 2: the reason '5:00 PM' looks like the end
            extensions.csv | student,due date,new due date | 1: two columns give a deadline
            adjustments.csv | student,points,reason~A,2, | 2: this row has no reason
            adjustments.csv | student,points,reason~A,2,5 | 2: the reason must be in words
            adjustments.csv | student,points~A,2 | 1: the header has no column 'reason'
            adjustments.csv | student,points,reason~A,10%,Appeal | 2: 'points' must be a number
            adjustments.csv | student;points;reason~A;1,250;Appeal | 2: '1,250' is ambiguous
            patches.csv | student,path,penalty,reason~A,nowhere,5,Typo | 2: the patched copy
            patches.csv | student,path,penalty,reason~A,.,5,Typo | 2: '.' holds the policy itself
            patches.csv | student,path,penalty,reason~A,a,-5,Typo | 2: the penalty is taken off
            patches.csv | student,path,penalty,reason~A,a,5, | 2: this row has no reason
            """)
    void aFaultNamesItsLineAndCause(String file, String text, String message) throws IOException {
        Files.createDirectory(dir.resolve("a"));

        assertThatThrownBy(() -> with(file, text.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(file + ":" + message);
    }
}
