package playmark.grader.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.fixtures.SmallAssignment;

class FingerprintTest {
    private static List<Suite.Entry> entries(Path folder) {
        return Suite.read(Assignments.find(folder.toString())).entries();
    }

    @Test
    void aScenarioKeepsItsAnswersWhenItsLinesMoveButNotWhenItExpectsMore(@TempDir Path temp) throws IOException {
        Path folder = SmallAssignment.writeTo(temp);
        Suite.Entry before = entries(folder).get(0);
        Path file = before.scenario().file();
        String text = Files.readString(file);

        Files.writeString(file, "# A comment\n" + text);
        assertThat(KeyFile.fingerprint(entries(folder).get(0))).isEqualTo(KeyFile.fingerprint(before));

        Files.writeString(file, text.replaceFirst("expect: \\{", "expect: {level: 0, "));
        assertThat(KeyFile.fingerprint(entries(folder).get(0))).isNotEqualTo(KeyFile.fingerprint(before));
    }
}
