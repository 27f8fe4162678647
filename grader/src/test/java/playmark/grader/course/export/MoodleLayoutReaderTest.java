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

class MoodleLayoutReaderTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(textBlock = """
            Student A_71_assignsubmission_file/World.java,          Student A
            Student A_71_assignsubmission_file_/src/World.java,     Student A
            Student A_71_assignsubmission_file_World.java,          Student A
            Étudiant 2_71_assignsubmission_file/World.java,         Étudiant 2
            Participant_71_assignsubmission_file/World.java,        Participant
            s900_Student A_71_assignsubmission_file/World.java,     s900_Student A
            . Student_71_assignsubmission_file/World.java,          . Student
            """)
    void foldersAndFlatNamesGiveTheParticipant(String path, String name) {
        OpenedExport export = OpenedExport.zip(temp, Map.of(path, world("a")));
        assertThat(export.lms()).isEqualTo(LmsKind.MOODLE);
        assertThat(export.student("71")).isEqualTo(new StudentIdentity(name, "71", "", ""));
        assertThat(export.main("71")).isEqualTo(work("a"));
        assertThat(export.submissions().get("71").notes()).isEmpty();
    }

    @Test
    void aParticipantsFilesAndOnlineTextAreOneSubmission() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "Student A_71_assignsubmission_file_project.zip", Packing.zip(work("a")),
                        "Student A_71_assignsubmission_file_Player.java", "class Player {}",
                        "Student A_71_assignsubmission_onlinetext_onlinetext.html", "<p>done</p>",
                        "Student B_72_assignsubmission_onlinetext/onlinetext.html", "<p>sorry</p>"));
        assertThat(export.handins()).containsOnlyKeys("71", "72");
        assertThat(export.main("71")).containsOnlyKeys("World.java", "Player.java");
        assertThat(export.submissions().get("72").refusal()).endsWith("only onlinetext.html.");
        assertThat(export.strays()).isEmpty();
    }

    @Test
    void aTeamAndAParticipantWithOneNumberStayApart() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "Student A_7_assignsubmission_file/World.java", world("a"),
                        "Team 1_7_assignsubmission_file/World.java", world("team")));
        assertThat(export.main("7")).isEqualTo(work("a"));
        assertThat(export.main("7~2")).isEqualTo(work("team"));
    }
}
