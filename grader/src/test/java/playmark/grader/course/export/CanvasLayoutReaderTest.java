package playmark.grader.course.export;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.export.OpenedExport.work;
import static playmark.grader.course.export.OpenedExport.world;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.fixtures.Packing;

class CanvasLayoutReaderTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(textBlock = """
            studenta_3143_207797_World.java,                                       studenta,   false
            studenta_LATE_3143_207797_World-2.java,                                studenta,   true
            studenta_late_3143_207797_World.java,                                  studenta,   true
            studenta_3143_207797_World-0b9e6f52-7c1d-4e55-9a3b-5d2f8c41e7aa.java,  studenta,   false
            student_a_3143_207797_World.java,                                      student_a,  false
            student2_3143_207797_World.java,                                       student2,   false
            étudianté_LATE_3143_207797_World.java,                                 étudianté,  true
            team_2_3143_207797_World.java,                                         team_2,     false
            team_2_LATE_3143_207797_World.java,                                    team_2,     true
            late_3143_207797_World.java,                                           late,       false
            _3143_207797_World.java,                                               '',         false
            """)
    void aFilesNameGivesItsStudentAndLateness(String file, String name, boolean late) {
        OpenedExport export =
                OpenedExport.zip(temp, Map.of(file, world("a"), "studentb_3144_207798_World.java", world("b")));
        assertThat(export.lms()).isEqualTo(LmsKind.CANVAS);
        assertThat(export.handins()).containsOnlyKeys("3143", "3144");
        assertThat(export.student("3143")).isEqualTo(new StudentIdentity(name, "3143", "", ""));
        assertThat(export.handins().get("3143").late()).isEqualTo(late);
        assertThat(export.main("3143")).isEqualTo(work("a"));
        assertThat(export.submissions().get("3143").notes()).isEmpty();
    }

    @Test
    void numbersInTheUploadsOwnNameAreNotTakenForIds() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "studenta_3143_207797_2026_11_project.zip", Packing.zip(work("a")),
                        "studentb_3144_207798_project.tar-1.gz", Packing.tarGz(work("b"))));
        assertThat(export.main("3143")).isEqualTo(work("a"));
        assertThat(export.main("3144")).isEqualTo(work("b"));
    }

    @Test
    void filesAreGroupedByUserIdAndNotByName() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "student_3143_207797_World.java", world("a"),
                        "student_3143_207799_Player.java", "class Player {}",
                        "student_3144_207798_World.java", world("b")));
        assertThat(export.main("3143")).containsOnlyKeys("World.java", "Player.java");
        assertThat(export.main("3144")).isEqualTo(work("b"));
    }

    @Test
    void twoNamesUnderOneIdAreKeptApartWithAWarning() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "studenta_3143_207797_World.java", world("a"),
                        "studentb_3143_207798_World.java", world("b"),
                        "studentc_3145_207799_World.java", world("c")));
        assertThat(export.main("3143")).isEqualTo(work("a"));
        assertThat(export.main("3143~2")).isEqualTo(work("b"));
        assertThat(export.warnings()).singleElement().asString().contains("both have the id 3143");
    }

    @Test
    void theLaterUploadOfAClassIsGradedAndNamed() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "studenta_3143_99999_World.java", world("first"),
                        "studenta_3143_100000_World-1.java", world("second")));
        assertThat(export.main("3143")).isEqualTo(work("second"));
        assertThat(export.submissions().get("3143").notes())
                .containsExactly("World-1.java was graded, and not its other copy: World.java.");
    }

    @Test
    void anonymousSubmissionsHaveNoUserId() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "anon_aB3xZ_207797_World.java", world("a"),
                        "LATE_anon_12345_207798_World.java", world("b")));
        assertThat(export.main("anon_aB3xZ")).isEqualTo(work("a"));
        assertThat(export.student("anon_12345").lmsId()).isEmpty();
        assertThat(export.handins().get("anon_12345").late()).isTrue();
    }

    @Test
    void textAndLinkEntriesAreSubmissionsWithNothingToGrade() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "studenta_3143_207797_World.java", world("a"),
                        "studentb_LATE_3144_text.html", "<p>sorry</p>",
                        "student_c_3145_link.html", "<a>my repository</a>",
                        "rubric.pdf", ""));
        assertThat(export.submissions().get("3144").refusal()).endsWith("no .java files, only text.html.");
        assertThat(export.handins().get("3144").late()).isTrue();
        assertThat(export.student("3145").name()).isEqualTo("student_c");
        assertThat(export.strays()).containsExactly("rubric.pdf");
    }

    @Test
    void namesWithADateAreNotTakenForCanvas() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of("a_2026_11_work.zip", Packing.zip(work("a")), "b_2026_11_work.zip", Packing.zip(work("b"))));
        assertThat(export.lms()).isEqualTo(LmsKind.NONE);
        assertThat(export.main("b_2026_11_work")).isEqualTo(work("b"));
    }
}
