package playmark.grader.authoring.bless;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.StrideAssignment;

class FolderBlessingTest {
    private final Map<String, String> files = StrideAssignment.files();

    @TempDir
    Path folder;

    @BeforeEach
    void expectAnOlderStride() {
        StrideAssignment.edit(files, "walk.yaml", "$(1 + stride)", "5");
    }

    @Test
    void aFolderHasItsScenariosCorrectedAndNothingElse() {
        files.put("reference/notes.yaml", "no: scenario");
        StrideAssignment.write(folder, files);

        Run run = Run.of("bless", "--yes", folder);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(folder.resolve("walk.yaml")).content().contains("[[3, 1]]");
        assertThat(folder.resolve("drop.yaml")).hasContent(files.get("drop.yaml"));
    }

    @Test
    void aCorrectionAfterWhichAKnownMistakePassesIsRefused() {
        files.put("reference/mistakes/two-squares.yaml", """
                title: It always goes to the third square
                rule: player.move
                hint: Count from where it is.
                edits: [{file: Walk.java, find: player.getX() + STRIDE, replace: '3'}]
                """);
        StrideAssignment.write(folder, files);

        Run run = Run.of("bless", "--yes", folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("walk.yaml:1: the scenario no longer shows its point", "two-squares");
        assertThat(folder.resolve("walk.yaml")).hasContent(files.get("walk.yaml"));
    }
}
