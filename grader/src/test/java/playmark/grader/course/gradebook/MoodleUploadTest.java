package playmark.grader.course.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.gradebook.Classes.graded;
import static playmark.grader.course.gradebook.Classes.graderError;
import static playmark.grader.course.gradebook.Classes.ungradable;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.InputException;
import playmark.grader.course.export.LmsKind;
import playmark.grader.fixtures.Packing;

class MoodleUploadTest {
    private static final String HEADER = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,"
            + "Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n";
    private static final String SHEET = HEADER + """
            Participant 71,Étudiant A,a@example.edu,Submitted,,100.00,Yes,1 March 2026 10:00,-,
            Participant 72,Student B,b@example.edu,Submitted,55.00,100.00,Yes,2 March 2026 9:00,3 March 2026 8:00,See me
            """;
    private static final GradebookRow A = graded("Étudiant A", "71", "spray/fades");

    @TempDir
    Path temp;

    private LmsUploadFile fill(Object sheet, GradebookRow... rows) {
        MoodleWorksheet worksheet = MoodleWorksheet.read(Packing.file(temp.resolve("sheet.csv"), sheet));
        return MoodleUpload.of(Classes.of(LmsKind.MOODLE, rows), worksheet);
    }

    private static String csv(LmsUploadFile upload) {
        return Objects.requireNonNull(upload.csv()).replace("\r\n", "\n");
    }

    private List<String> column(LmsUploadFile upload, String name) {
        CsvTable table = CsvTable.read(Packing.file(temp.resolve("filled.csv"), csv(upload)), name);
        return table.rows().stream().map(line -> line.cell(table.column(name))).toList();
    }

    @Test
    void gradesAndEmptyCommentsAreFilledInTheRowsThatHaveAGrade() {
        String absent = "Participant 73,\"C, \"\"Student\"\"\",,No submission,7.50,100.00,Yes,-,-,\"- one\n- two\"\n";
        LmsUploadFile upload = fill(SHEET + absent, A, ungradable("Student B", "72"));
        assertThat(csv(upload))
                .isEqualTo(HEADER
                        + "Participant 71,Étudiant A,a@example.edu,Submitted,87.5,100.00,Yes,1 March 2026 10:00,-,"
                        + "\"Playmark: 87.5 / 100 (behaviour 77.5, design 10) [automatic]\"\n"
                        + "Participant 72,Student B,b@example.edu,Submitted,0.000001,100.00,Yes,2 March 2026 9:00,"
                        + "3 March 2026 8:00,See me\n");
        assertThat(upload.warnings()).isEmpty();
    }

    static Stream<Arguments> savedForms() {
        return Stream.of(
                Arguments.of("byte-order mark", "\uFEFF" + SHEET),
                Arguments.of("CRLF", SHEET.replace("\n", "\r\n")),
                Arguments.of("Windows-1252", SHEET.getBytes(Charset.forName("windows-1252"))),
                Arguments.of("UTF-16 and tabs", SHEET.replace(',', '\t').getBytes(StandardCharsets.UTF_16)),
                Arguments.of("semicolons", "sep=;\n" + SHEET.replace(',', ';')),
                Arguments.of("title and empty rows", "Project 3,,\n\n" + SHEET + ",,,,\n"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("savedForms")
    void howTheWorksheetWasSavedChangesNothing(String form, Object sheet) {
        assertThat(csv(fill(sheet, A))).as(form).isEqualTo(csv(fill(SHEET, A)));
    }

    @Test
    void aTranslatedWorksheetKeepsItsHeadersAndItsDecimalComma() {
        String sheet = """
                ID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Geändert,Kommentar
                Teilnehmer/in71,Étudiant A,900,Abgegeben,,"100,00",Ja,"1. März 2026, 10:00",-,
                Teilnehmer/in72,Student B,901,Abgegeben,"55,00","100,00",Ja,-,"3. März 2026, 08:00",
                """;
        LmsUploadFile upload = fill(sheet, A);
        assertThat(csv(upload)).startsWith(sheet.lines().findFirst().orElseThrow());
        assertThat(column(upload, "Bewertung")).containsExactly("87,5");
        assertThat(column(upload, "Kommentar").get(0)).startsWith("Playmark: 87,5 / 100");
        assertThat(column(fill(sheet.replace("\n", ",Notiz\n"), A), "Kommentar"))
                .isEqualTo(column(upload, "Kommentar"));
        String withoutFeedback = sheet.replaceAll("(?m),(Kommentar)?$", "");
        assertThat(csv(fill(withoutFeedback, A))).contains("87,5").doesNotContain("Playmark");
    }

    @Test
    void anEnglishSiteGetsAPointWhateverTheSpreadsheetWrote() {
        assertThat(column(fill(SHEET.replace(',', ';').replace(".00", ",00"), A), "Grade"))
                .containsExactly("87.5");
    }

    @Test
    void gradesAreScaledToTheWorksheetsMaximum() {
        LmsUploadFile upload = fill(SHEET.replace("100.00", "15.00"), A, graded("Student B", "72"));
        assertThat(column(upload, "Grade")).containsExactly("13.13", "15");
        assertThat(upload.warnings()).singleElement().asString().contains("from 100 to the LMS's maximum of 15");
    }

    @Test
    void aRegradeReplacesOurCommentAndAGraderErrorLeavesNoGrade() {
        String filled = csv(fill(SHEET, A)) + SHEET.substring(SHEET.indexOf("Participant 72"));
        assertThat(column(fill(filled, graded("Étudiant A", "71")), "Feedback comments"))
                .containsExactly("Playmark: 100 / 100 (behaviour 90, design 10) [automatic]");
        LmsUploadFile failed = fill(filled, graderError("Étudiant A", "71"), graded("Student B", "72"));
        assertThat(column(failed, "Grade")).containsExactly("100");
        assertThat(column(failed, "Feedback comments")).containsExactly("See me");
        assertThat(failed.warnings()).singleElement().asString().endsWith("failed on them (1): Étudiant A");
    }

    @Test
    void aTeamsGradeGoesToItsMembersAndNotToTheParticipantWithItsNumber() {
        String sheet = """
                Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)
                Participant 1,Student A,Team X,,100,-
                Participant 2,Student B,Team X,,100,-
                Participant 3,Student C,Team Y,,100,-
                """;
        for (String header : List.of("Group", "Ryhmä")) {
            assertThat(column(fill(sheet.replace("Group", header), graded("Team X", "3")), "Grade"))
                    .containsExactly("100", "100");
        }
    }

    @Test
    void whoeverIsMissingOrNamedOtherwiseIsLeftOut() {
        LmsUploadFile upload = fill(SHEET, A, graded("Student Y", "72"), graded("Student Z", "99"));
        assertThat(column(upload, "Identifier")).containsExactly("Participant 71");
        assertThat(upload.warnings())
                .singleElement()
                .asString()
                .contains("not in the worksheet", "Student Y; Student Z");
        assertThat(fill(SHEET, graded("Student Z", "99")).csv()).isNull();
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("1: the file is empty", ""),
                Arguments.of("1: the worksheet lists no participants", HEADER),
                Arguments.of("1: the header is missing", SHEET.substring(HEADER.length())),
                Arguments.of("1: the header has no column 'Grade'", SHEET.replace(",Grade,", ",Mark,")),
                Arguments.of("1: the assignment is graded on a scale", SHEET.replace("Maximum Grade", "Scale")),
                Arguments.of("2: the maximum grade must be a number", SHEET.replace("100.00", "full")),
                Arguments.of("3: 'Participant 71' is also on line 2", SHEET.replace("72", "71")),
                Arguments.of("3: a Moodle grading worksheet has an identifier", SHEET.replace("Participant 72", "B")),
                Arguments.of("3: this row has 11 cells", SHEET.replace("See me", "See me, please")),
                Arguments.of("3: a quoted value is not closed", SHEET.replace("See me", "\"See me")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aWorksheetThatCannotBeFilledNamesTheLineAndTheCause(String message, String sheet) {
        assertThatThrownBy(() -> fill(sheet, A))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("sheet.csv:" + message);
    }
}
