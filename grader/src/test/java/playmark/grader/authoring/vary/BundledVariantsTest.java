package playmark.grader.authoring.vary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.fixtures.Run;

/** Keeps the games' ranges and twists in step with their references, handouts and scenarios. */
@Tag("slow")
class BundledVariantsTest {
    @TempDir
    Path home;

    private void assertIsWritten(String... options) {
        Run run = Run.of(
                Stream.concat(Stream.of("new", home.resolve("variant"), "--vary", "a phrase"), Stream.of(options))
                        .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out()).contains("Wrote a private variant");
    }

    @ParameterizedTest
    @ValueSource(strings = {"basement-warfare", "froggy-bash", "bubble-shooter"})
    void aGamesFiguresVary(String game) {
        assertIsWritten("--assignment", game);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "angry-zumi blasted-goodies bricks-regrow",
                "complex-flee earned-lives ghost-walk",
                "hungry-zumi kill-streak long-arms zumi-moult"
            })
    void bugBlastsTwistsApply(String twists) {
        assertIsWritten(
                Stream.of(twists.split(" ")).map(twist -> "--twist=" + twist).toArray(String[]::new));
    }
}
