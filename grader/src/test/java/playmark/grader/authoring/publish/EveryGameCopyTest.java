package playmark.grader.authoring.publish;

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
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.fixtures.Bundled;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.text.Decoding;

class EveryGameCopyTest {
    static Stream<String> games() {
        return Game.all().stream().filter(game -> !game.board().grid()).map(Game::id);
    }

    private static List<ReplayScript> scripts(ScenarioSuite suite) {
        return suite.entries().stream().map(entry -> entry.scenario().script()).toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void bothKindsOfCopyPlayTheSameScriptsThoughThereMayBeNoLevelFile(String game, @TempDir Path folder) {
        ScenarioSuite suite = ScenarioSuite.read(AssignmentFinder.find(game));
        Path locked = folder.resolve("locked");
        LockedAssignmentCopy.withoutSolutions(suite)
                .forEach((path, bytes) -> AtomicFileWriter.write(locked.resolve(path), bytes));

        assertThat(scripts(EditableAssignmentCopy.write(suite.assignment(), folder.resolve("editable"))))
                .isEqualTo(scripts(ScenarioSuite.read(AssignmentReader.read(locked.resolve(Assignment.FILE_NAME)))))
                .isEqualTo(scripts(suite));
    }

    @ParameterizedTest
    @Tag("kit")
    @MethodSource(Bundled.EACH)
    void windowsLineEndingsChangeNoScenarioRevisionOrCatalogueEdit(Bundled game, @TempDir Path folder) {
        ScenarioSuite unix = EditableAssignmentCopy.write(game.assignment(), folder);
        FileTreeReader.read(folder, any -> true)
                .forEach((path, bytes) -> AtomicFileWriter.write(
                        folder.resolve(path), Decoding.text(bytes).replace("\n", "\r\n")));

        ScenarioSuite windows = ScenarioSuite.read(AssignmentFinder.find(folder.toString()));

        assertThat(windows.revision()).isEqualTo(unix.revision());
        assertThat(scripts(windows)).isEqualTo(scripts(game.suite()));
        assertThat(variants(windows)).isNotEmpty().isEqualTo(variants(game.suite()));
    }

    private static List<Map<String, String>> variants(ScenarioSuite suite) {
        Path reference = suite.assignment().requireReference();
        Map<String, String> sources = SubmissionReader.read(reference).main();
        VariantCatalogue catalogue = suite.assignment().catalogue();
        return Stream.concat(catalogue.mistakes().stream().map(CatalogueMistake::variant), catalogue.orders().stream())
                .map(variant -> variant.applyTo(sources))
                .toList();
    }
}
