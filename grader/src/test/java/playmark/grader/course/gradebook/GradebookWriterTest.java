package playmark.grader.course.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.gradebook.Classes.graded;
import static playmark.grader.course.gradebook.Classes.graderError;
import static playmark.grader.course.gradebook.Classes.ungradable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.result.RawResult;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.policy.LmsColumn;

class GradebookWriterTest {
    private static final LmsUploadOptions COLUMN = new LmsUploadOptions("Project 3 (48213)", null, List.of());
    private static final LmsUploadOptions NOTHING = new LmsUploadOptions(null, null, List.of());
    private static final List<LmsColumn> KNOWN = List.of(
            new LmsColumn(LmsKind.CANVAS, "Project 2 (48100)", "Project 2", OptionalDouble.of(100), Map.of()),
            new LmsColumn(LmsKind.CANVAS, "Project 3 (48213)", "Project 3", OptionalDouble.of(50), Map.of()));

    @TempDir
    Path out;

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(out.resolve(file));
    }

    private String write(LmsUploadOptions uploads, LmsKind lms, GradebookRow... rows) {
        return String.join("\n", GradebookWriter.write(out, Classes.of(lms, rows), uploads));
    }

    @Test
    void theGradebookHasALineForEachStudentAndNoScoreAfterAGraderError() throws IOException {
        var pair = new SubmissionRef(
                "900",
                List.of(
                        new StudentIdentity("Student A", "", "900", "a@example.edu"),
                        new StudentIdentity("Student B", "", "901", "")),
                true,
                null,
                0);
        write(
                NOTHING,
                LmsKind.GRADESCOPE,
                Classes.row(pair, RawResult.Status.GRADED, "", "spray/fades"),
                ungradable("Student C", "3"),
                graderError("Student D", "4"));
        assertThat(lines("gradebook.csv"))
                .containsExactly(
                        "\uFEFFid,name,student_number,email,status,score,max,behaviour,design,tests,late,"
                                + "earned,group,days_late,flags,arithmetic,submission,revision,section,manual",
                        "900,Student A,900,a@example.edu,graded,87.5,100,77.5,10,,yes,87.5,,,,earned 87.5,hash,rev,,",
                        "900,Student B,901,,graded,87.5,100,77.5,10,,yes,87.5,,,,earned 87.5,hash,rev,,",
                        "3,Student C,,,ungradable,0,100,0,0,,no,0,,,,could not be graded: 0,hash,rev,,",
                        "4,Student D,,,grader-error,,100,,,,no,,,,,\"no grade, since the grader failed\",hash,rev,,");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("gradebook.csv", "index.html", "similar.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Étudiant, \"A\"", "=1+1", "+A", "-A", "@A", " =A", "'=A", "'t Student", "A\nB"})
    void anyNameIsReadBackAsItWas(String name) {
        write(COLUMN, LmsKind.CANVAS, graded(name, "3143"));
        assertThat(CsvTable.read(out.resolve("gradebook.csv"), "id")
                        .rows()
                        .get(0)
                        .cells())
                .startsWith("3143", name);
        assertThat(CsvTable.read(out.resolve("canvas.csv"), "ID").rows().get(1).cells())
                .containsExactly(name, "3143", "", "100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Project 3 (48231) | no single column 'Project 3 (48231)' | Did you mean --column 'Project 3 (48213)'?
            Project 4         | no single column 'Project 4'         | 'Project 2 (48100)' or 'Project 3 (48213)'?
            Quiz              | no single column 'Quiz'              | Give one of its headings
            """)
    void aColumnThatDiffersFromTheGradebooksGetsNoUpload(String column, String fault, String advice) {
        assertThat(write(new LmsUploadOptions(column, null, KNOWN), LmsKind.CANVAS, graded("Student A", "1")))
                .contains(fault, advice);
        assertThat(out.resolve("canvas.csv")).doesNotExist();
    }

    @Test
    void aColumnThatFitsTheGradebookGetsNoWarning() {
        assertThat(write(
                        new LmsUploadOptions("Project 2 (48100)", null, KNOWN),
                        LmsKind.CANVAS,
                        graded("Student A", "1")))
                .doesNotContain("Warning");
    }

    @Test
    void aFormulaStaysTextInASpreadsheet() throws IOException {
        write(COLUMN, LmsKind.CANVAS, graded("=1+1", "3143"));
        assertThat(lines("gradebook.csv").get(1)).startsWith("3143,'=1+1,");
        assertThat(lines("canvas.csv").get(2)).startsWith("'=1+1,3143");
    }

    @Test
    void aGermanLocaleChangesNoFile() throws IOException {
        GradebookRow row = graded("Student A", "3143", "spray/fades");
        write(COLUMN, LmsKind.CANVAS, row);
        List<List<String>> before = List.of(lines("gradebook.csv"), lines("canvas.csv"), lines("index.html"));
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            write(COLUMN, LmsKind.CANVAS, row);
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(List.of(lines("gradebook.csv"), lines("canvas.csv"), lines("index.html")))
                .isEqualTo(before);
        assertThat(lines("canvas.csv").get(2)).endsWith(",87.5");
    }

    @Test
    void canvasGetsEveryGradeByUserIdAndNoRowForAGraderError() throws IOException {
        String said = write(
                COLUMN,
                LmsKind.CANVAS,
                graded("A, Student", "3143", "spray/fades"),
                ungradable("studentb", "3144"),
                graderError("studentc", "3145"));
        assertThat(lines("canvas.csv"))
                .containsExactly(
                        "Student,ID,Section,Project 3 (48213)",
                        "Points Possible,,,100",
                        "\"A, Student\",3143,,87.5",
                        "studentb,3144,,0");
        assertThat(said).contains("Upload to Canvas", "the grader failed on them (1): studentc");
    }

    @Test
    void canvasGetsNoGradeThatCouldBeAnothers() throws IOException {
        var second = new SubmissionRef("7~2", List.of(new StudentIdentity("studentb", "7", "", "")), false, null, 0);
        String said = write(
                COLUMN,
                LmsKind.CANVAS,
                graded("studenta", "7"),
                Classes.row(second, RawResult.Status.GRADED, ""),
                graded("studentc", "8"));
        assertThat(lines("canvas.csv")).hasSize(3).endsWith("studentc,8,,100");
        assertThat(said).contains("share a user id (2): 7; 7~2");
    }

    @Test
    void aCanvasColumnThatMayMissItsAssignmentIsWarnedOf() {
        GradebookRow row = graded("studenta", "3143");
        assertThat(write(COLUMN, LmsKind.CANVAS, row)).doesNotContain("Warning");
        assertThat(write(NOTHING, LmsKind.CANVAS, row)).contains("If 'Project 3' has another maximum");
        assertThat(write(new LmsUploadOptions("Final Score", null, List.of()), LmsKind.CANVAS, row))
                .contains("for a total");
        assertThat(write(COLUMN, LmsKind.NONE, row)).contains("not from Canvas");
    }

    @Test
    void anonymousGradesCannotBeUploadedAndAnOlderUploadIsRemoved() {
        write(COLUMN, LmsKind.CANVAS, graded("studenta", "3143"));
        assertThat(write(COLUMN, LmsKind.CANVAS, graded("", "anon_aB3xZ")))
                .contains("anonymous id", "anon_aB3xZ")
                .doesNotContain("Upload to");
        assertThat(out.resolve("canvas.csv")).doesNotExist();
    }

    @Test
    void moodleWithoutAWorksheetSaysHowToGetOne() {
        assertThat(write(NOTHING, LmsKind.MOODLE, graded("Student A", "71"))).contains("--worksheet FILE");
        assertThat(out.resolve("moodle.csv")).doesNotExist();
    }
}
