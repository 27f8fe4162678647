package playmark.grader.assignment;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.SmallAssignment;

class ScenarioNeedsTest {
    @Test
    void aMistypedNeedIsRefusedAtItsLine(@TempDir Path folder) throws IOException {
        Path home = SmallAssignment.writeTo(folder);
        Files.writeString(home.resolve("player/walk.yaml"), "needs:\n  - status.lime\n" + SmallAssignment.WALK);

        assertThatThrownBy(() -> ScenarioSuite.read(AssignmentReader.read(home.resolve(Assignment.FILE_NAME))))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("walk.yaml:2:", "status.line");
    }
}
