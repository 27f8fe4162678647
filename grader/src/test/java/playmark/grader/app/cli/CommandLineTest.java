package playmark.grader.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

class CommandLineTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String WALK = "title: t\nmaze: \"#@ #\\n####\"\nsteps: [{press: right}]\n";

    @TempDir
    Path temp;

    private JsonNode result() throws IOException {
        return JSON.readTree(temp.resolve("result.json").toFile());
    }

    @Test
    void onlyGradesTheMatchingChecksAndExitsZeroWhenTheyPass() throws IOException {
        Run run = Run.of("grade", CHECKOUT.resolve("reference/bug-blast"), "--only", "sprayer/f*e", "--out", temp);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(result().get("format").asInt()).isEqualTo(1);
        assertThat(result().get("status").asText()).isEqualTo("graded");
        assertThat(result().findValuesAsText("id")).contains("sprayer/fuse").allMatch(id -> id.startsWith("sprayer/f"));
        assertThat(result().get("score")).isEqualTo(result().get("maxScore"));
    }

    @Test
    void aFailureQuotesItsRuleAndExitsOne() {
        Run run = Run.of("grade", SUITE.assignment().starter(), "--only", "level.layout", "--out", temp);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("Tick 0:", "Rule level.layout:", "Score: 0 / 2.5");
    }

    @Test
    void codeThatDoesNotCompileIsUngradableWithTheCompilersMessageAndEveryCheckListed() throws IOException {
        Path source = Packing.file(temp.resolve("in/World.java"), "class World {\n int x = 1\n}");
        Run run = Run.of("grade", source.getParent(), "--out", temp);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("World.java:2: error: ';' expected");
        assertThat(result().get("status").asText()).isEqualTo("ungradable");
        assertThat(result().get("maxScore").asInt()).isEqualTo(100);
        assertThat(result().get("checks").findValuesAsText("status")).containsOnly("skipped");
    }

    @Test
    void wrongUsageExitsTwoWithNoStackTrace() {
        List<Run> runs = List.of(
                Run.of("grade", temp.resolve("nowhere")),
                Run.of("grade", temp, "--only", "sprayer/fuze"),
                Run.of("grade", temp, "--assignment", "bug-blats"),
                Run.of("lint", temp),
                Run.of("grde"),
                Run.of());
        assertThat(runs)
                .allMatch(run ->
                        run.exit() == 2 && run.out().isEmpty() && !run.err().contains("\tat "));
        assertThat(runs.get(1).err()).contains("did you mean 'sprayer/fuse'?");
        assertThat(runs.get(2).err()).contains("did you mean 'bug-blast'?");
    }

    @Test
    void anOutputFolderThatCannotBeWrittenIsTheGradersError() {
        Run run = Run.of(
                "grade", temp, "--out", Packing.file(temp.resolve("file"), "").resolve("out"));
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.err()).contains("cannot write").doesNotContain("\tat ");
    }

    @Test
    void traceHasALineForInitAndOneForEachTick() throws IOException {
        Run run = Run.of("trace", Packing.file(temp.resolve("walk.yaml"), WALK));
        assertThat(run.exit()).as(run.err()).isZero();
        List<String> lines = run.out().lines().toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0))
                .startsWith("{\"tick\":0,\"init\":true,\"status\":\"CONTINUE_GAME\",\"score\":0,\"lives\":3");
        assertThat(JSON.readTree(lines.get(1)).get("objects"))
                .contains(JSON.readTree("{\"sprite\":\"player\",\"x\":2,\"y\":1}"));
    }

    @Test
    void lintAcceptsEverythingThatWeShip() {
        Run run = Run.of("lint", CHECKOUT.resolve("levels"), CHECKOUT.resolve("test-scenarios"));
        assertThat(run.out()).endsWith("no problems\n");
        assertThat(run.exit()).isZero();
    }

    @Test
    void lintReportsEveryBadFileWithItsLine() throws IOException {
        String level = Files.readString(CHECKOUT.resolve("levels/bug-blast/level00.dat"));
        Packing.folder(
                temp,
                Map.of(
                        "level00.dat",
                        level.replace("levelBonus", "levelBonsu"),
                        "a.yaml",
                        WALK.replace("steps", "stpes")));
        Run run = Run.of("lint", temp);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("level00.dat:8:1: unknown option 'levelBonsu'; did you mean 'levelBonus'?")
                .contains("a.yaml:3: unknown key 'stpes'; did you mean 'steps'?")
                .endsWith("2 files checked, 2 problems\n");
    }

    @Test
    void publishWritesNothingWhileTheReferenceFailsEvenAHiddenScenario() {
        Path folder = SmallAssignment.writeTo(temp.resolve("small"));
        Packing.file(folder.resolve("wrong.yaml"), SmallAssignment.WALK.replace("[2, 1]", "[1, 1]") + "hidden: true\n");
        Run run = Run.of("publish", "student-kit", "--assignment", folder, "--out", temp.resolve("kit.zip"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("wrong.yaml:8: fails on the reference", "warning: the handout gives Behaviour");
        assertThat(temp.resolve("kit.zip")).doesNotExist();
    }

    @Test
    void aFileReadForTheDefaultGameSaysSo() {
        Path file = Packing.file(temp.resolve("frog.yaml"), "title: t\nboard: x=280 y=125\nsteps: [{wait: 1}]\n");
        String hint = "read as Bug Blast; add --assignment";
        assertThat(Run.of("lint", file).out()).contains(hint);
        assertThat(Run.of("bless", file).err()).contains(hint);
        assertThat(Run.of("lint", file, "--assignment", "bug-blast").out())
                .contains("frog.yaml:2")
                .doesNotContain(hint);
    }
}
