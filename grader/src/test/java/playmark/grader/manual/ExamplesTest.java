package playmark.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.authoring.lint.AssignmentLinter;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.manual.Page.Block;

/** Each example file goes through its real reader. Its fence says which: the language, the kind, and any game. */
class ExamplesTest {
    @TempDir
    Path folder;

    static Stream<Block> examples() {
        return Page.all().stream()
                .flatMap(Page::blocks)
                .filter(block ->
                        !(block.is("sh") || block.is("java") || block.is("text") || block.is("text", "usage")));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleFileIsSound(Block block) {
        List<String> label = block.label();
        String kind = label.size() > 1 ? label.get(1) : label.get(0);
        String game = label.size() > 2 ? label.get(2) : "bug-blast";
        String text = block.text();
        switch (kind) {
            case "yaml", "scenario" -> lint(write("example.yaml", text), game);
            case "last-game.yaml" -> lint(write(kind, text), game);
            case "level" -> lint(write(AssignmentFinder.find(game).game().levelFileName(0), text), game);
            case "assignment.yaml" -> lintInACopy(game, kind, text);
            case "mistake" -> lintInACopy(game, "reference/mistakes/example.yaml", text);
            case "vary.yaml" ->
                assertThat(YamlNode.parse(kind, text).entries().keySet())
                        .isSubsetOf(YamlNode.read(BugBlastFixtures.SUITE
                                        .assignment()
                                        .requireReference()
                                        .resolve(kind))
                                .entries()
                                .keySet());
            case "survivors.yaml" -> assertExcusesAreReal(write(kind, text));
            case "policy.yaml", "roster.csv" -> {
                write(kind, text);
                assertThat(CoursePolicy.read(folder)).isNotEqualTo(CoursePolicy.EMPTY);
            }
            case "result.json" ->
                assertThat(ResultJsonFile.read(write(kind, text)).result().checks())
                        .isNotEmpty();
            // Playmark only writes these two, so the journey compares them with real ones.
            case "gradebook.csv" ->
                assertThat(CsvTable.read(write(kind, text), "id").rows()).isNotEmpty();
            case "trace" -> assertThat(YamlNode.parse(kind, text).entries()).isNotEmpty();
            default -> fail("Say after the fence what this block is, in words that this test knows: " + block);
        }
    }

    @Test
    void noCommandHidesFromTheJourneyInPlainText() {
        assertThat(Page.manual().stream()
                        .flatMap(Page::blocks)
                        .filter(block -> block.is("text"))
                        .flatMap(block -> block.text().lines()))
                .noneMatch(line -> line.matches("(\\./playmark|mvn|java) .*"));
    }

    private Path write(String name, String text) {
        return Packing.file(folder.resolve(name), text);
    }

    /** An example of an existing file is a part of it, so its keys, and those just below them, go over the file's own. */
    private void lintInACopy(String game, String name, String text) {
        assertThat(Run.of("new", folder, "--assignment", game).exit()).isZero();
        Path file = folder.resolve(name);
        var yaml = new Load(LoadSettings.builder().build());
        Map<Object, Object> keys = new LinkedHashMap<>();
        if (file.toFile().exists()) {
            keys.putAll((Map<?, ?>) yaml.loadFromString(TextFileReader.read(file)));
        }
        Map<?, ?> example = (Map<?, ?>) yaml.loadFromString(text);
        example.forEach((key, value) -> keys.merge(key, value, ExamplesTest::overlaid));
        lint(write(name, new Dump(DumpSettings.builder().build()).dumpToString(keys)), folder.toString());
    }

    private static Object overlaid(Object own, Object example) {
        if (own instanceof Map<?, ?> ownEntries && example instanceof Map<?, ?> exampleEntries) {
            Map<Object, Object> all = new LinkedHashMap<>(ownEntries);
            all.putAll(exampleEntries);
            return all;
        }
        return example;
    }

    private static void lint(Path file, String assignment) {
        var linter = new AssignmentLinter(assignment);
        linter.lint(file);
        linter.playOnReference(WORKERS);

        assertThat(linter.problems()).isEmpty();
        assertThat(linter.filesChecked()).isOne();
    }

    /** Only an audit can judge an excuse, and Bug Blast's own are audited. */
    private static void assertExcusesAreReal(Path example) {
        YamlNode real = YamlNode.read(SUITE.assignment().requireReference().resolve("survivors.yaml"));

        assertThat(YamlNode.read(example).entries())
                .isNotEmpty()
                .allSatisfy(
                        (list, excuses) -> assertThat(real.get(list).entries().keySet())
                                .containsAll(excuses.entries().keySet()));
    }
}
