package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;
import static playmark.grader.fixtures.BugBlastFixtures.INDEPENDENT;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.Shell.finish;
import static playmark.grader.fixtures.Shell.jar;
import static playmark.grader.fixtures.Shell.run;
import static playmark.grader.fixtures.Shell.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.authoring.publish.EditableAssignmentCopy;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.intake.SubmissionReader;

/** A student's whole way, in order, with the built jar, the kit's launcher, unzip and Maven, outside the checkout. */
@Tag("kit")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KitJourneyTest {
    private static final String HERO = "src/main/java/arcade/maze/Hero.java";

    @TempDir
    private static Path home;

    private static Path kit;

    @BeforeAll
    static void publishAndUnpack() throws Exception {
        Files.copy(CHECKOUT.resolve("grader/target/playmark.jar"), home.resolve("playmark.jar"));
        jar(home, "publish", "student-kit", "--out", "kit.zip");
        kit = home.resolve("my game");
        run(0, home, "unzip", "-q", "kit.zip", "-d", kit.toString());
    }

    @Test
    @Order(1)
    void theKitHoldsNoSecretAndIsTheSameFromTheCheckout() throws Exception {
        Secrets.assertNoneIn(Files.readAllBytes(home.resolve("kit.zip")), SUITE);

        run(
                0,
                home,
                InstallationPaths.java().toString(),
                "-Duser.timezone=Asia/Tokyo",
                "-Dplaymark.home=" + CHECKOUT,
                "-jar",
                "playmark.jar",
                "publish",
                "student-kit",
                "--out",
                "again.zip");

        assertThat(Files.mismatch(home.resolve("kit.zip"), home.resolve("again.zip")))
                .isEqualTo(-1);
        assertThat(run(0, kit, "./playmark", "--version")).contains(SUITE.revision());
    }

    @Test
    @Order(2)
    void theStarterFailsWhatTheGraderFails() throws Exception {
        assertThat(run(1, kit, "mvn", "-B", "test")).containsPattern("Failures: 0, Errors: 0.* in bugblast.ActorTest");

        assertJunitAgreesWithTheGrader();
    }

    @Test
    @Order(3)
    void theIndependentSolutionReachesFullVisibleMarks() throws Exception {
        TemporaryFolder.delete(kit.resolve("src"));
        Packing.folder(kit.resolve("src"), FileTreeReader.read(INDEPENDENT.resolve("src"), any -> true));
        Packing.folder(
                kit.resolve("src/test/java"),
                FileTreeReader.read(INDEPENDENT.resolveSibling("independent-tests"), any -> true));

        run(0, kit, "mvn", "-B", "test");

        assertJunitAgreesWithTheGrader();
        assertThat(run(1, kit, "mvn", "-B", "test", "-Dgroups=misspelt")).contains("No tests were executed");
        assertThat(run(0, kit, "./playmark", "grade")).contains(SUITE.revision(), "more points");
    }

    @Test
    @Order(4)
    void aBreakpointInAnActorIsHit() throws Exception {
        List<String> lines = Files.readAllLines(kit.resolve(HERO));
        int line = 1
                + lines.indexOf(lines.stream()
                        .filter(text -> text.contains("getKey()"))
                        .findFirst()
                        .orElseThrow());
        try (var debugger = new Debugger()) {
            Process maven = start(
                    kit,
                    "mvn",
                    "-B",
                    "test",
                    "-Dtest=ScenariosTest#player_move",
                    "-Dmaven.surefire.debug=" + debugger.listen());

            assertThat(debugger.stopAt("arcade.maze.Hero", line))
                    .isEqualTo("Hero.java:" + line + " in arcade.maze.Hero");
            assertThat(finish(0, maven)).contains("Tests run: 1, Failures: 0, Errors: 0");
        }
    }

    @Test
    @Order(5)
    void thePackedZipGetsFullMarksFromTheTa() throws Exception {
        run(0, kit, "./playmark", "pack");

        Path zip = kit.resolve("submission.zip");
        assertThat(jar(home, "grade", zip.toString())).contains("Score: 100 / 100", SUITE.revision());
        assertThat(SubmissionReader.read(zip).kitRevision()).isEqualTo(SUITE.revision());
    }

    @Test
    @Order(6)
    void aCorrectedKitIsAppliedAndNamesAMistake() throws Exception {
        Path corrected = home.resolve("corrected");
        EditableAssignmentCopy.write(SUITE.assignment(), corrected);
        Files.move(corrected.resolve("player/move.yaml"), corrected.resolve("player/walk.yaml"));
        jar(home, "publish", "student-kit", "--assignment", "corrected", "--out", "my game/new.zip");
        String sources = SubmissionReader.read(kit).hash();

        run(0, kit, "./playmark", "update-kit", "new.zip");

        assertThat(SubmissionReader.read(kit).hash()).isEqualTo(sources);
        TemporaryFolder.delete(kit.resolve("src"));
        Packing.folder(
                kit.resolve("src/main/java"),
                SUITE.assignment().catalogue().mistakes().stream()
                        .filter(mistake -> mistake.variant().id().equals("complex-pays-100"))
                        .findFirst()
                        .orElseThrow()
                        .variant()
                        .applyTo(BugBlastFixtures.REFERENCE.main()));
        assertThat(run(1, kit, "mvn", "-B", "test", "-Dtest=ScenariosTest#player_walk+zumi_*pays"))
                .contains("expected", "increaseScore(100)", "This looks like a known mistake");
        assertThat(junitVerdicts()).containsEntry("player_walk", true);
    }

    private static void assertJunitAgreesWithTheGrader() throws IOException {
        Map<String, Boolean> verdicts = new TreeMap<>();
        BugBlastFixtures.grade(SubmissionReader.read(kit)).checks().stream()
                .filter(check -> !check.hidden() && check.part() != RubricPart.TESTS)
                .forEach(check ->
                        verdicts.put(check.id().replaceAll("\\W", "_"), check.status() == ScoredCheck.Status.PASSED));

        assertThat(junitVerdicts()).isEqualTo(verdicts);
    }

    /** Whether each of the checks that Maven ran has passed. */
    private static Map<String, Boolean> junitVerdicts() throws IOException {
        Map<String, Boolean> verdicts = new TreeMap<>();
        for (String name : List.of("ScenariosTest", "DesignTest")) {
            Path report = kit.resolve("target/surefire-reports/TEST-playmark.checks." + name + ".xml");
            Jsoup.parse(Files.readString(report), Parser.xmlParser())
                    .select("testcase")
                    .forEach(test -> verdicts.put(
                            test.attr("name"),
                            test.select("failure, error, skipped").isEmpty()));
        }
        return verdicts;
    }
}
