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
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import playmark.bugblast.BugBlast;
import playmark.engine.Game;
import playmark.grader.assignment.figures.NamedFigures;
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

        Scenario scenario = new ScenarioReader(
                        new ScenarioDefaults(game, game.defaultOptions(), 1, folder, NamedFigures.NONE))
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

    /** Each sample is valid once its one fault is mended, and the schema names that kind of fault. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rule: r                       | title: t             | required
            title: t, titel: t            | title: t             | additionalProperties
            title: t, format: 2           | title: t, format: 1  | const
            title: t, maze: m, levels: l  | title: t, levels: l  | propertyNames
            title: t, maze: m, mazes: [m] | title: t, mazes: [m] | not
            title: t, board: b, maze: m   | title: t, board: b   | propertyNames
            """)
    void aBadSetupIsNotValid(String bad, String mended, String keyword) {
        assertThat(keywordsBrokenBy("{steps: [], " + bad + "}")).containsExactly(keyword);
        assertThat(keywordsBrokenBy("{steps: [], " + mended + "}")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hold: w, release: d                  | hold: w                                   | maxProperties
            click: [1]                           | click: [1, 1]                             | minItems
            expect: {duck: [{at: [1, 1], x: 1}]} | expect: {duck: [{at: [1, 1]}]}            | propertyNames
            expect: {duck: {where: {x: 1}}}      | expect: {duck: {where: {x: 1}, count: 1}} | dependencies
            wait: -1                             | wait: 1                                   | minimum
            wait: 1, press: up                   | press: up                                 | propertyNames
            within: 1                            | within: 1, expect: {score: 1}             | dependencies
            repeat: 2                            | repeat: 2, steps: [{wait: 1}]             | dependencies
            always: {score: 1}                   | always: {score: 1}, wait: 1               | required
            expect: {}                           | expect: {score: 1}                        | minProperties
            expect: {player: [1, 1]}             | expect: {player: [[1, 1]]}                | type
            expect: {not: {ended: true}}         | expect: {not: {ended: won}}               | enum
            """)
    void aBadStepIsNotValid(String bad, String mended, String keyword) {
        assertThat(keywordsBrokenBy("{title: t, steps: [{" + bad + "}]}")).contains(keyword);
        assertThat(keywordsBrokenBy("{title: t, steps: [{" + mended + "}]}")).isEmpty();
    }

    private static List<String> keywordsBrokenBy(String yaml) {
        return SCHEMA.validate(yaml, InputFormat.YAML).stream()
                .map(error -> error.getKeyword())
                .toList();
    }
}
