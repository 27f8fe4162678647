package playmark.grader.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.fixtures.Bundled;
import playmark.grader.input.FileTree;
import playmark.grader.intake.Intake;
import playmark.grader.output.AtomicFile;
import playmark.grader.trace.Script;
import playmark.text.Decoding;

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
        AssignmentCopy.withoutSolutions(suite).forEach((path, bytes) -> AtomicFile.write(locked.resolve(path), bytes));

        assertThat(scripts(EditableCopy.write(suite.assignment(), folder.resolve("editable"))))
                .isEqualTo(scripts(Suite.read(AssignmentReader.read(locked.resolve(Assignment.FILE_NAME)))))
                .isEqualTo(scripts(suite));
    }

    @ParameterizedTest
    @Tag("kit")
    @MethodSource(Bundled.EACH)
    void windowsLineEndingsChangeNoScenarioRevisionOrCatalogueEdit(Bundled game, @TempDir Path folder) {
        Suite unix = EditableCopy.write(game.assignment(), folder);
        FileTree.read(folder, any -> true)
                .forEach((path, bytes) -> AtomicFile.write(
                        folder.resolve(path), Decoding.text(bytes).replace("\n", "\r\n")));

        Suite windows = Suite.read(Assignments.find(folder.toString()));

        assertThat(windows.revision()).isEqualTo(unix.revision());
        assertThat(scripts(windows)).isEqualTo(scripts(game.suite()));
        assertThat(variants(windows)).isNotEmpty().isEqualTo(variants(game.suite()));
    }

    private static List<Map<String, String>> variants(Suite suite) {
        Path reference = suite.assignment().requireReference();
        Map<String, String> sources = Intake.read(reference).main();
        Catalogue catalogue = Catalogue.read(reference);
        return Stream.concat(catalogue.mistakes().stream().map(Mistake::variant), catalogue.orders().stream())
                .map(variant -> variant.applyTo(sources))
                .toList();
    }
}
