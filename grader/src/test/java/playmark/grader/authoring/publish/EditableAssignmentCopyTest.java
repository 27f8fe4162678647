package playmark.grader.authoring.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.JsonSchemaFiles;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

class EditableAssignmentCopyTest {
    @TempDir
    Path temp;

    private static List<String> plays(ScenarioSuite suite) {
        return suite.entries().stream()
                .map(entry -> entry.id() + entry.scriptHash() + entry.points())
                .toList();
    }

    @Test
    void aCopyStandsAloneKeepsItsCommentsAndLeadsEditorsToItsSchemas() throws IOException {
        ScenarioSuite copy = EditableAssignmentCopy.write(SUITE.assignment(), temp);
        assertThat(plays(copy)).isEqualTo(plays(SUITE));
        assertThat(Files.readString(copy.assignment().file()))
                .contains("# Paths are relative to this file.", "\nreference: reference\n")
                .doesNotContain("../");
        for (Path file : List.of(
                copy.assignment().file(), copy.entries().get(0).scenario().file())) {
            String header = Files.readAllLines(file).get(0);
            assertThat(file.resolveSibling(header.substring(JsonSchemaFiles.COMMENT.length())))
                    .isNotEmptyFile();
        }
    }

    @Test
    void aChangedRubricAndANewFileCountAtOnce() throws IOException {
        Path small = SmallAssignment.writeTo(temp.resolve("small"));
        assertThat(Run.of("new", temp.resolve("mine"), "--assignment", small).exit())
                .isZero();
        Path file = temp.resolve("mine/assignment.yaml");
        Files.writeString(file, Files.readString(file).replace("behaviour: 10", "behaviour: 20"));
        Files.writeString(file.resolveSibling("more.yaml"), SmallAssignment.WALK);
        assertThat(ScenarioSuite.read(AssignmentReader.read(file)).entries())
                .extracting(ScenarioSuite.Entry::points)
                .containsExactly(6.0, 6.0, 8.0);
    }

    @Test
    void aFolderThatHoldsAnythingIsRefused() throws IOException {
        Files.writeString(temp.resolve("notes.txt"), "mine");
        Run run = Run.of("new", temp);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("is not empty");
        assertThat(temp.toFile().list()).containsExactly("notes.txt");
    }
}
