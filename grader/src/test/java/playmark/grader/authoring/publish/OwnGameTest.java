package playmark.grader.authoring.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.Shell;
import playmark.text.Decoding;

@Tag("slow")
class OwnGameTest {
    private static final String LEVEL = "provided/playmark/coindash/Level.java";

    @TempDir
    Path home;

    private Path game;

    @BeforeEach
    void startAGame() {
        game = home.resolve("game");
        assertThat(Run.of("new", game, "--game", "coin dash").out()).startsWith("Wrote Coin Dash");
    }

    private Run grade(String solution) {
        return Run.of("grade", game.resolve(solution), "--assignment", game, "--out", home.resolve("out"));
    }

    private void edit(String path, String pattern, String replacement) {
        String text = TextFileReader.read(game.resolve(path));
        assertThat(text).containsPattern(pattern);
        AtomicFileWriter.write(game.resolve(path), text.replaceFirst(pattern, replacement));
    }

    @Test
    void itIsGradedAuditedAndVariedLikeAnyOther() {
        assertThat(Run.of("lint", game).exit()).isZero();
        assertThat(grade("reference").out()).contains("Score: 100 / 100");
        assertThat(grade("starter").out()).contains("Score: 0 / 100");
        assertThat(Run.of("audit", "--assignment", game).exit()).isZero();
        assertThat(Run.of("new", home.resolve("varied"), "--assignment", game, "--vary", "a phrase")
                        .exit())
                .isZero();
    }

    @Test
    void itsKitCarriesTheGameAndNotItsReference() throws Exception {
        assertThat(Run.of("publish", "student-kit", "--assignment", game, "--out", home.resolve("kit.zip"))
                        .exit())
                .isZero();

        // A kit made from class folders only points to its libraries, which a sandbox would not see.
        Shell.run(
                0,
                home,
                "sh",
                "-c",
                "jar xf kit.zip && test ! -e reference && cp -r game/reference/src . && PLAYMARK_SANDBOX=off sh playmark grade");

        assertThat(home.resolve("out/result.json"))
                .content()
                .contains("\"assignment\" : \"Coin Dash\"")
                .doesNotContain("\"failed\"");
    }

    @Test
    void aStudentsCopyOfItsProvidedCodeGivesWayToOurs() {
        AtomicFileWriter.write(
                game.resolve("reference/src/main/java/playmark/coindash/Level.java"),
                "package playmark.coindash; public class Level {}");

        assertThat(grade("reference").out()).contains("in place of your own versions", "Score: 100 / 100");
    }

    @Test
    void providedCodeThatDoesNotCompileIsTheAssignmentsFault() {
        edit(LEVEL, "public record", "public wreckord");

        Run run = grade("reference");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("The game's provided code does not compile", LEVEL + ":");
    }

    @Test
    void providedCodeThatThrowsInPlayIsNoStudentsZero() {
        edit(LEVEL, "(?s)(public static Optional<Level> load\\(.*?\\{)", "$1 int zero = 0; zero = 1 / zero;");
        Path work = home.resolve("work");
        FileTreeReader.read(game.resolve("reference/src"), any -> true)
                .forEach((path, bytes) ->
                        AtomicFileWriter.write(work.resolve(path), Decoding.text(bytes) + "// My own\n"));

        Run run = grade("../work");

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("The assignment is at fault", "ArithmeticException", "No score.");
    }

    @ParameterizedTest
    @CsvSource({"skeleton, is taken", "Bug Blast, is taken", "class, is taken", "../up, plain letters"})
    void aNameThatCannotBeAPackageIsRefused(String name, String cause) {
        assertThat(Run.of("new", home.resolve("other"), "--game", name).err()).contains(cause);
        assertThat(home.resolve("other")).doesNotExist();
    }

    @Test
    void lintReadsTheFilesForExploringAndVarying() {
        assertThat(Run.of("lint", game.resolve("reference/generator.yaml"), game.resolve("reference/vary.yaml"))
                        .exit())
                .isZero();
        edit("reference/vary.yaml", "coinPoints", "boxPoints");
        edit("reference/generator.yaml", "guard\\.walk", "box.push");

        Run run = Run.of("lint", game);

        assertThat(run.out() + run.err()).contains("vary.yaml:", "boxPoints", "generator.yaml:", "box.push");
    }
}
