package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.fixtures.Bundled;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Shell;
import playmark.grader.grading.intake.SubmissionReader;

/** Each game, from a copy of the built jar and nothing else, in a folder whose name has a space and an accent. */
@Tag("kit")
class EveryGameJourneyTest {
    @ParameterizedTest
    @MethodSource(Bundled.EACH)
    void aKitIsPublishedSolvedHandedInAndGradedWithItsClass(Bundled game, @TempDir Path temp) throws Exception {
        Path home = Files.createDirectory(temp.resolve("année 2"));
        Files.copy(CHECKOUT.resolve("grader/target/playmark.jar"), home.resolve("playmark.jar"));
        Shell.jar(home, "publish", "student-kit", "--assignment", game.id(), "--out", "kit.zip");
        byte[] published = Files.readAllBytes(home.resolve("kit.zip"));
        Secrets.assertNoneIn(published, game.suite());
        Map<String, byte[]> files = Kits.opened("kit.zip", published);
        Bundled.all().stream()
                .filter(other -> !other.equals(game))
                .forEach(other -> assertThat(files.keySet())
                        .noneMatch(path -> path.contains(
                                other.assignment().game().studentPackage().replace('.', '/'))));
        assertThat(files.keySet().stream().anyMatch(path -> path.matches(".*/kit/repository/.*/arcade/.*")))
                .isNotEqualTo(game.assignment().game().board().grid());

        Path kit = home.resolve("my game");
        Shell.run(0, home, "unzip", "-q", "kit.zip", "-d", "my game");
        TemporaryFolder.delete(kit.resolve("src"));
        Packing.folder(
                kit.resolve("src"),
                FileTreeReader.read(game.assignment().requireReference().resolve("src"), any -> true));
        assertThat(Shell.run(0, kit, "mvn", "-B", "test")).contains("playmark.checks.ScenariosTest");
        Path handedIn = Files.createDirectory(home.resolve("class"));
        Shell.run(0, kit, "./playmark", "pack", "--out", "../class/student-a.zip");
        Packing.folder(
                handedIn.resolve("student-b"),
                SubmissionReader.read(game.assignment().starter()).main());

        Shell.jar(home, "grade-class", "class", "--assignment", game.id(), "--out", "results");

        assertThat(Files.readString(home.resolve("results/submissions/student-a/result.json")))
                .containsPattern("\"status\" ?: ?\"graded\",\\s*\"score\" ?: ?100,");
        assertThat(home.resolve("results/submissions/student-b/report.html")).isNotEmptyFile();
    }
}
