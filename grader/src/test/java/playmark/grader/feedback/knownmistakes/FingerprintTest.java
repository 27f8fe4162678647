package playmark.grader.feedback.knownmistakes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.fixtures.SmallAssignment;

class FingerprintTest {
    private static List<ScenarioSuite.Entry> entries(Path folder) {
        return ScenarioSuite.read(AssignmentFinder.find(folder.toString())).entries();
    }

    @Test
    void aScenarioKeepsItsAnswersWhenItsLinesMoveButNotWhenItExpectsMore(@TempDir Path temp) throws IOException {
        Path folder = SmallAssignment.writeTo(temp);
        ScenarioSuite.Entry before = entries(folder).get(0);
        Path file = before.scenario().file();
        String text = Files.readString(file);

        Files.writeString(file, "# A comment\n" + text);
        assertThat(AnswerKeyFile.fingerprint(entries(folder).get(0))).isEqualTo(AnswerKeyFile.fingerprint(before));

        Files.writeString(file, text.replaceFirst("expect: \\{", "expect: {level: 0, "));
        assertThat(AnswerKeyFile.fingerprint(entries(folder).get(0))).isNotEqualTo(AnswerKeyFile.fingerprint(before));
    }
}
