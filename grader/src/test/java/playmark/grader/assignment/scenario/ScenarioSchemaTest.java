package playmark.grader.assignment.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import playmark.bugblast.BugBlast;
import playmark.engine.Game;
import playmark.grader.base.read.TextFileReader;

class ScenarioSchemaTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(TextFileReader.read(Path.of("src/main/resources/schemas/scenario.schema.json")));

    @Test
    void theManualsExampleIsValidAndCanBeRead(@TempDir Path folder) throws IOException {
        String manual = Files.readString(Path.of("../docs/scenarios.md"));
        int start = manual.indexOf("```yaml") + "```yaml".length();
        String example = manual.substring(start, manual.indexOf("```", start));
        Game game = new BugBlast();

        Scenario scenario = new ScenarioReader(new ScenarioDefaults(game, game.defaultOptions(), 1, folder))
                .read(Files.writeString(folder.resolve("example.yaml"), example), "example");

        assertThat(SCHEMA.validate(example, InputFormat.YAML)).isEmpty();
        assertThat(scenario.script().inputs()).hasSize(47);
    }

    /** An editor follows aliases, but the validator's parser takes one for a word. */
    private static String withoutAliases(String yaml) {
        return new Dump(DumpSettings.builder().setDereferenceAliases(true).build())
                .dumpToString(new Load(LoadSettings.builder().build()).loadFromString(yaml));
    }

    @Test
    void everyShippedScenarioIsValid() throws IOException {
        List<Path> scenarios;
        try (Stream<Path> files = Files.walk(Path.of("../test-scenarios"))) {
            scenarios = files.filter(file -> file.toString().endsWith(".yaml") && !file.endsWith("assignment.yaml"))
                    .toList();
        }
        assertThat(scenarios)
                .isNotEmpty()
                .allSatisfy(
                        file -> assertThat(SCHEMA.validate(withoutAliases(TextFileReader.read(file)), InputFormat.YAML))
                                .as(file.toString())
                                .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{steps: []}",
                "{title: t, steps: [], titel: t}",
                "{title: t, steps: [], format: 2}",
                "{title: t, steps: [], maze: m, levels: l}",
                "{title: t, steps: [], maze: m, mazes: [m]}",
                "{title: t, steps: [], board: b, maze: m}",
                "{title: t, steps: [{hold: w, release: d}]}",
                "{title: t, steps: [{click: [1]}]}",
                "{title: t, steps: [{expect: {duck: [{at: [1, 1], x: 1}]}}]}",
                "{title: t, steps: [{expect: {duck: {where: {x: 1}}}}]}",
                "{title: t, steps: [{wait: -1}]}",
                "{title: t, steps: [{wait: 1, press: up}]}",
                "{title: t, steps: [{within: 1}]}",
                "{title: t, steps: [{repeat: 2}]}",
                "{title: t, steps: [{always: {score: 1}}]}",
                "{title: t, steps: [{expect: {}}]}",
                "{title: t, steps: [{expect: {player: [1, 1]}}]}",
                "{title: t, steps: [{expect: {not: {ended: true}}}]}"
            })
    void aBadScenarioIsNotValid(String yaml) {
        assertThat(SCHEMA.validate(yaml, InputFormat.YAML)).isNotEmpty();
    }
}
