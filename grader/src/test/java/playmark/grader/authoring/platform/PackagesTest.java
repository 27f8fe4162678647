package playmark.grader.authoring.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;

/** Publishes with the built jar, and runs each package's own entry script in a folder laid out as its platform does. */
@Tag("kit")
@EnabledOnOs(value = OS.LINUX, disabledReason = "Every platform runs Linux")
class PackagesTest {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    @TempDir
    private static Path home;

    private static Path starter;

    @BeforeAll
    static void publishAll() throws Exception {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path small = SmallAssignment.writeTo(home.resolve("small"));
        publish(
                "gradescope",
                "gradescope",
                "--assignment",
                small,
                "--late-penalty",
                10,
                "--grace-minutes",
                5,
                "--time-zone",
                "America/New_York");
        publish("prairielearn", "prairielearn", "--assignment", small);
        publish("autolab", "autolab", "--assignment", small);
        starter = Packing.file(
                home.resolve("starter.zip"),
                Packing.zip(FileTreeReader.read(SUITE.assignment().starter().resolve("src"), any -> true)));
    }

    private static void publish(String folder, Object... args) throws Exception {
        List<Object> command = new ArrayList<>(List.of(
                InstallationPaths.java(),
                "-XX:TieredStopAtLevel=1",
                "-Dplaymark.home=" + CHECKOUT,
                "-jar",
                CHECKOUT.resolve("grader/target/playmark.jar"),
                "publish",
                "--out",
                folder + ".zip"));
        command.addAll(List.of(args));
        Launch.of(home, Map.of(), command.toArray());
        Launch.of(home, Map.of(), "unzip", "-q", folder + ".zip", "-d", folder);
    }

    private static Path gradescopeRoot(String name) throws Exception {
        Path root = Files.createDirectories(home.resolve(name + "/results")).getParent();
        Launch.of(root, Map.of(), "unzip", "-q", "../gradescope.zip", "-d", "source");
        Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder"));
        Packing.folder(root.resolve("submission"), REFERENCE.main());
        Packing.file(root.resolve("submission_metadata.json"), """
                {"created_at": "2020-01-01T00:06:00Z", "assignment": {"due_date": "2020-01-01T00:00:00Z"}}""");
        return root;
    }

    private static String standInForJava(String name, String script) {
        AtomicFileWriter.writeScript(
                home.resolve(name + "/bin/java"), ("#!/bin/sh\n" + script + "\n").getBytes(StandardCharsets.UTF_8));
        return home.resolve(name).toString();
    }

    @Test
    void gradescopeChargesForLatenessAndWithoutASandboxRootsWorkersAreNobody() throws Exception {
        Path root = gradescopeRoot("late");
        Launch run = Launch.of(
                root, Map.of("PLAYMARK_ROOT", root.toString(), "PLAYMARK_SANDBOX", "off"), "./run_autograder");
        JsonNode result =
                new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
        assertThat(result.path("score").asDouble()).as(run.err()).isEqualTo(9);
        assertThat(FileTreeReader.read(root.resolve("source"), any -> true).keySet())
                .noneMatch(name -> name.endsWith(".java"));
        assumeTrue(ROOT);
        assertThat(run.workerUsers()).containsExactly("nobody");
        assertThat(run.err()).contains("run as an unprivileged user");
    }

    @Test
    void duringARunTheWorkersUserCanNeitherReadThePackageNorWriteTheResult() throws Exception {
        assumeTrue(ROOT);
        Path root = gradescopeRoot("closed");
        Files.setPosixFilePermissions(root.resolve("results"), PosixFilePermissions.fromString("rwxrwxrwx"));
        String java = standInForJava("asks", """
                may() { setpriv --reuid="$(id -u nobody)" --regid="$(id -g nobody)" --clear-groups test "$@"; echo $?; }
                may -r "$PLAYMARK_ROOT/source/playmark/assignment/status/line.yaml"
                may -r "$PLAYMARK_ROOT/submission_metadata.json"
                may -w "$PLAYMARK_ROOT/results"
                """);
        Map<String, String> environment = Map.of("PLAYMARK_ROOT", root.toString(), "JAVA_HOME", java);
        assertThat(Launch.of(root, environment, "./run_autograder").out()).isEqualTo("1\n1\n1\n");
        assertThat(Launch.of(root, environment, java + "/bin/java").out()).isEqualTo("0\n0\n0\n");
    }

    @ParameterizedTest
    @CsvSource({"prairielearn, '\"max_points\":4.0'", "autolab, '{\"scores\":{\"Autograder\":0,\"Behaviour\":0.0}}'"})
    void aFailureIsExplainedAndAHiddenOneIsNot(String platform, String expected) throws Exception {
        Launch run = Launch.of(home, Map.of(), platform + "/try", starter);
        assertThat(run.err())
                .contains("The player walks (player/walk)", "(status/line), hidden")
                .endsWith("Score: 0 / 10\n");
        assertThat(run.out())
                .contains(expected, "Rule player.move", "Hidden scenarios")
                .doesNotContain("status/line", "padded", "Score: 0000");
    }

    @Test
    void theQuestionNamesItsEntryScript() throws Exception {
        JsonNode info = new ObjectMapper()
                .readTree(home.resolve("prairielearn/info.json").toFile());
        assertThat(info.at("/externalGradingOptions/entrypoint").asText()).isEqualTo("/grade/tests/run");
        assertThat(home.resolve("prairielearn/tests/run")).isExecutable();
    }

    @ParameterizedTest
    @CsvSource({"prairielearn, /gradable, false", "autolab, /scores, '{\"Autograder\":0}'"})
    void aKilledOrMissingJvmLeavesAResultThatBlamesTheGrader(String platform, String field, String value)
            throws Exception {
        for (String java : List.of(
                standInForJava("killed", "kill -9 $$"), home.resolve("none").toString())) {
            String out = Launch.of(home, Map.of("JAVA_HOME", java), platform + "/try", starter)
                    .out()
                    .strip();
            assertThat(out).contains(PlatformResult.OUR_FAULT);
            assertThat(new ObjectMapper()
                            .readTree(out.substring(out.lastIndexOf('\n') + 1))
                            .at(field))
                    .hasToString(value);
        }
    }

    @Test
    void onGradescopeTheGradersFaultLeavesNoResultWhichIsItsFailedState() throws Exception {
        Path root = gradescopeRoot("failed");
        Path result = Packing.file(root.resolve("results/results.json"), "{}");
        Launch.of(
                root,
                Map.of("PLAYMARK_ROOT", root.toString(), "JAVA_HOME", standInForJava("dies", "kill -9 $$")),
                "./run_autograder");
        assertThat(result).doesNotExist();

        // The grader itself runs here, but cannot start a worker since its cache and temporary folder are a file.
        String java = standInForJava(
                "no-workers", "XDG_CACHE_HOME=$0 exec '" + InstallationPaths.java() + "' -Djava.io.tmpdir=$0 \"$@\"");
        Launch run = Launch.of(root, Map.of("PLAYMARK_ROOT", root.toString(), "JAVA_HOME", java), "./run_autograder");
        assertThat(run.err()).contains("on attempt 2, with exit status 3");
        assertThat(result).doesNotExist();
    }

    @Test
    void aRunThatFailsOnceIsTriedAgain() throws Exception {
        String java =
                standInForJava("once", "mkdir \"$0.failed\" && exit 1\nexec '" + InstallationPaths.java() + "' \"$@\"");
        assertThat(Launch.of(home, Map.of("JAVA_HOME", java), "autolab/try", starter)
                        .out())
                .endsWith("{\"scores\":{\"Autograder\":0,\"Behaviour\":0.0}}\n");
    }

    @Test
    void autolabsRunGivesUpWithinTheDefaultTimeoutAndSaysThatItFailed() throws Exception {
        Path makefile = home.resolve("autolab/autograde-Makefile");
        assertThat(makefile).content().contains("\nseconds = 165\n");
        Path root = Files.createDirectory(home.resolve("stuck"));
        Files.copy(home.resolve("autolab/autograde.tar"), root.resolve("autograde.tar"));
        String java = standInForJava("sleeps", "exec sleep 600");
        assertThat(Launch.of(root, Map.of("JAVA_HOME", java), "make", "-s", "-f", makefile, "seconds=1")
                        .out())
                .endsWith("{\"scores\":{\"Autograder\":0},\"grader_error\":true}\n");
    }

    @Test
    void autolabsImageHasTheJdkTheDriverAndItsTwoUsers() {
        assertThat(home.resolve("autolab/Dockerfile"))
                .content()
                .contains(
                        "openjdk-17-jdk-headless make", "/usr/bin/autodriver", "useradd autolab", "useradd autograde");
    }

    @Test
    void autolabsHookKeepsTheLastGradedScoresOnlyAfterACrash() throws Exception {
        String script = """
                load "autolab/hook.rb"
                Problem, Score, Submission = Struct.new(:id, :name), Struct.new(:problem_id, :score), Struct.new(:scores)
                problems = %w[Autograder Behaviour Style].each_with_index.map { |name, id| Problem.new(id, name) }
                given = ->(*points) { Submission.new(points.each_with_index.map { |each, id| Score.new(id, each) }) }
                earlier = [given.call(0), given.call(0, 70, 5), given.call(0, 80)]
                show = ->(scores, before) { puts modifySubmissionScores(scores, before, problems).to_a.join(" ") }
                @submission = given.call
                show.call({"Autograder" => 0}, earlier)
                show.call({"Autograder" => 0}, [])
                show.call({"Autograder" => 0, "Behaviour" => 10}, earlier)
                @submission = given.call(0, 75)
                show.call({"Autograder" => 0}, earlier)
                """;
        assertThat(Launch.of(home, Map.of(), "ruby", "-e", script).out().lines())
                .containsExactly(
                        "Autograder 0 Behaviour 70", "Autograder 0", "Autograder 0 Behaviour 10", "Autograder 0");
    }

    @Test
    void withAnImageTheQuestionHoldsNoJarAndStillGrades() throws Exception {
        publish("imaged", "prairielearn", "--assignment", home.resolve("small"), "--image", "course/grader:1");
        assertThat(FileTreeReader.read(home.resolve("imaged/tests"), any -> true)
                        .keySet())
                .noneMatch(name -> name.endsWith(".jar"));
        assertThat(home.resolve("imaged/info.json")).content().contains("\"image\": \"course/grader:1\"");
        String jar = Files.readString(home.resolve("imaged/image/Dockerfile"))
                .replaceFirst("(?s).*COPY (\\S+) /opt/playmark/.*", "$1");
        assertThat(home.resolve("imaged/tests/run")).content().contains("/opt/playmark}/" + jar);
        assertThat(Launch.of(home, Map.of(), "imaged/try", starter).out()).contains("\"gradable\":true");
    }

    @Test
    void theRealSuiteGivesTheReferenceFullMarksOnOneCoreIn768MegabytesAnd50Threads() throws Exception {
        publish("real", "gradescope");
        String core = Files.readString(Path.of("/proc/self/status"))
                .replaceFirst("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
        Launch run = Launch.of(
                home,
                Map.of("PLAYMARK_SANDBOX", "off"),
                "taskset",
                "-c",
                core,
                "real/try",
                SUITE.assignment().requireReference());
        System.out.println("Peak resident memory of a Gradescope run: " + run.peakKilobytes() / 1024 + " MiB, and "
                + run.peakThreads() + " threads");
        assertThat(new ObjectMapper().readTree(run.out()).path("score").asDouble())
                .as(run.err())
                .isEqualTo(100);
        assertThat(run.peakKilobytes() * 1024).isBetween(100_000_000L, 768_000_000L);
        assertThat(run.peakThreads()).isBetween(20L, 50L);
    }
}
