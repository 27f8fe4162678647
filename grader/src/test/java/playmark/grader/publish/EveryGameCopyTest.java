package playmark.grader.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.output.AtomicFile;
import playmark.grader.trace.Script;

class EveryGameCopyTest {
    static Stream<String> games() {
        return Game.all().stream().filter(game -> !game.board().grid()).map(Game::id);
    }

    private static List<Script> scripts(Suite suite) {
        return suite.entries().stream().map(entry -> entry.scenario().script()).toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void bothKindsOfCopyPlayTheSameScriptsThoughThereMayBeNoLevelFile(String game, @TempDir Path folder) {
        Suite suite = Suite.read(Assignments.find(game));
        Path locked = folder.resolve("locked");
        AssignmentCopy.whole(suite).forEach((path, bytes) -> AtomicFile.write(locked.resolve(path), bytes));

        assertThat(scripts(EditableCopy.write(suite.assignment(), folder.resolve("editable"))))
                .isEqualTo(scripts(Suite.read(AssignmentReader.read(locked.resolve(Assignment.FILE_NAME)))))
                .isEqualTo(scripts(suite));
    }
}
