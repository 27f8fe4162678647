package playmark.grader.assignment.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.bugblast.BugBlast;
import playmark.engine.Game;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.read.InputException;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

class ScenarioReaderTest {
    private static final Game GAME = new BugBlast();

    private final Path folder;
    private final ScenarioReader reader;

    ScenarioReaderTest(@TempDir Path folder) {
        this.folder = folder;
        this.reader =
                new ScenarioReader(new ScenarioDefaults(GAME, GAME.defaultOptions(), 32, folder, NamedFigures.NONE));
    }

    private Scenario read(String yaml) throws IOException {
        return reader.read(Files.writeString(folder.resolve("s.yaml"), yaml), "topic/s");
    }

    private void assertRefused(String yaml, int line, String cause) {
        assertThatThrownBy(() -> read(yaml))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("s.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aBareScenarioPlaysTheAssignmentsLevels() throws IOException {
        Files.writeString(folder.resolve("Level00.DAT"), "not a level");

        Scenario scenario = read("{title: t, steps: []}");

        assertThat(scenario.script().setup()).isEqualTo(Setup.newGame(Map.of("level00.dat", "not a level"), 32));
        assertThat(scenario.rule()).isNull();
        assertThat(scenario.hidden()).isFalse();
        assertThat(scenario.weight()).isEqualTo(1);
    }

    @Test
    void everySetUpKeyIsRead() throws IOException {
        Scenario scenario = read("""
                title: A title
                rule: a.rule
                format: 1
                hidden: true
                weight: 2.5
                seed: -7
                start: {level: 9, lives: 1}
                options: {levelBonus: 500}
                mazes: ["#@\\n##", "# @\\n###"]
                files: {level11.dat: bad}
                dice: {direction: [left, UP]}
                diceFor: [{sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [99]}}]
                steps: []
                """);

        Setup setup = scenario.script().setup();
        assertThat(scenario)
                .extracting("id", "title", "rule", "ruleLine", "hidden", "weight")
                .containsExactly("topic/s", "A title", "a.rule", 2, true, 2.5);
        assertThat(setup).extracting("level", "lives", "seed").containsExactly(9, 1, -7L);
        assertThat(setup.files()).containsOnlyKeys("level09.dat", "level10.dat", "level11.dat");
        assertThat(setup.files().get("level10.dat")).contains("levelBonus=500", "# @");
        assertThat(setup.dice())
                .isEqualTo(new DiceScript(
                        Map.of("direction", List.of("left", "up")),
                        List.of(new DiceScript.Asker("simple-zumi", 3, 1, Map.of("goodie-kind", List.of("99"))))));
    }

    @Test
    void emptyFilesGiveAGameWithNoFiles() throws IOException {
        Files.writeString(folder.resolve("level00.dat"), "unused");

        assertThat(read("{title: t, files: {}, steps: []}").script().setup().files())
                .isEmpty();
    }

    @Test
    void jsonInAZipFindsItsLevelsBesideIt() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path levels = Files.createDirectories(zip.getPath("/topic/levels"));
            Files.writeString(levels.resolve("level00.dat"), "text");
            Files.writeString(levels.resolve("notes.txt"), "no level");
            Path file = Files.writeString(zip.getPath("/topic/s.json"), """
                    {"title":"t","levels":"../topic/levels","steps":[{"press":"right up"},{"wait":1}]}""");

            Scenario scenario = reader.read(file, "s");

            assertThat(scenario.script().setup().files()).isEqualTo(Map.of("level00.dat", "text"));
            assertThat(scenario.script().inputs()).containsExactly(Input.press("right"), Input.press("up"), Input.NONE);

            Files.writeString(levels.resolve("LEVEL00.dat"), "twin");
            assertThatThrownBy(() -> LevelFolderReader.read(levels, GAME))
                    .hasMessageEndingWith("'LEVEL00.dat' and 'level00.dat' differ only by letter case");
        }
    }

    @Test
    void stepsGetAbsoluteTicksMarksAndLines() throws IOException {
        Scenario scenario = read("""
                title: t
                steps:
                  - press: up
                  - repeat: 2
                    steps:
                      - mark: the lap
                      - within: 2
                        expect: {score: 1}
                    never: {score: 1}
                    expect: {score: 1}
                  - wait: 3
                    gap: {from: {score: 1}, to: {score: 1}, ticks: 2}
                """);

        TickCondition one = new TickCondition.Value(DisplayedCounter.SCORE, new IntegerRange(1, 1));
        BaselineTick second = new BaselineTick(3, "the lap");
        assertThat(scenario.script().inputs()).hasSize(8);
        assertThat(scenario.expectations())
                .containsExactly(
                        new TimedExpectation.Sometime(1, 3, one, new BaselineTick(1, "the lap"), 8, null),
                        new TimedExpectation.Sometime(3, 5, one, second, 8, null),
                        new TimedExpectation.Never(2, 5, one, BaselineTick.START, 9),
                        new TimedExpectation.Always(5, 5, one, second, 10),
                        new TimedExpectation.Gap(5, 8, one, one, new IntegerRange(2, 2), second, 12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hiden: true                           | unknown key 'hiden'; did you mean 'hidden'?
            format: 2                             | format 2 needs a newer Playmark
            weight: 0                             | 'weight' must be above 0
            rule: ""                              | 'rule' must not be empty
            levels: nowhere                       | nowhere: no such folder
            levels: s.yaml                        | is a file, not a folder
            levels: ""                            | 'levels' must name a folder
            levels: "a\\0"                        | 'levels' is not a path
            levels: a, maze: b                    | 'maze' cannot be used together with 'levels'
            maze: a, mazes: [b]                   | 'mazes' cannot be used together with 'maze'
            mazes: []                             | at least one maze
            maze: "#@\\n#x\\n##"                  | (row 2, column 2)
            options: {levelBonus: 1}              | 'options' needs 'maze' or 'mazes'
            maze: a, options: {levelBonos: 1}     | did you mean 'levelBonus'?
            maze: a, options: {levelBonus: -1}    | levelBonus must be a whole number
            files: {a.dat: x, A.dat: y}           | 'A.dat' is already given
            start: {lives: 0}                     | 'lives' must be a whole number from 1
            dice: {directon: [up]}                | unknown die 'directon'; did you mean 'direction'?
            dice: {direction: [lefr]}             | unknown face 'lefr'; did you mean 'left'?
            dice: {direction: []}                 | at least one face
            dice: {goodie-kind: [100]}            | has no face '100'; its faces are 0 to 99
            diceFor: [{sprite: simple-zoomi}]     | did you mean 'simple-zumi'?
            """)
    void aBadSetUpIsRefusedAtItsLine(String entries, String cause) {
        assertRefused("{title: t,\n " + entries + ",\n steps: []}", 2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wait                                        | a step must be a map
            {wiat: 1}                                   | did you mean 'wait'?
            {press: up rihgt}                           | unknown key name 'rihgt'; did you mean 'right'?
            {press: ""}                                 | 'press' needs at least one key
            {press: up, wait: 1}                        | 'wait' cannot be in the same step as 'press'
            {wait: 1, steps: []}                        | 'steps' cannot be in the same step as 'wait'
            {within: 1, never: {score: 1}}              | it needs press, wait or repeat
            {always: {score: 1}}                        | a step needs one of
            {within: 1}                                 | needs 'expect'
            {repeat: 2, steps: []}                      | at least one step
            {mark: ""}                                  | 'mark' needs words
            {wait: -1}                                  | from 0 to 100000
            {wait: 0, always: {score: 1}}               | 'always' needs a span of at least one tick
            {expect: {}}                                | the condition is empty
            {expect: {spray: {includes: []}}}           | the condition is empty
            {expect: {anyOf: []}}                       | at least one condition
            {expect: {text: {contains: ""}}}            | 'contains' is empty
            {expect: {sprai: []}}                       | did you mean 'spray'?
            {expect: {spray: 1}}                        | must be a list of positions
            {expect: {spray: [1, 1]}}                   | a position is [x, y]
            {expect: {sounds: [enemy-dies]}}            | did you mean 'enemy-die'?
            {expect: {heard: {enemy-dies: 1}}}          | did you mean 'enemy-die'?
            {expect: {status: PLAYER_DEAD}}             | did you mean 'PLAYER_DIED'?
            {expect: {ended: true}}                     | unknown ending 'true'
            {expect: {score: {min: 2, max: 1}}}         | 'min' is 2, which is above 'max', 1
            {expect: {score: {}}}                       | a range needs 'min', 'max' or both
            {expect: {score: {change: 1, min: 1}}}      | 'change' cannot be used together
            {expect: {text: {matches: "(a"}}}           | not a regular expression: Unclosed group
            {expect: &a {not: *a}}                      | nested more than 50 deep
            {expect: {sounds: {includes: [spray], excludes: [spray]}}}      | spray is in both
            {wait: 2, gap: {from: {score: 1}, to: {score: 2}, ticks: 3}}    | does not fit in a span of 2
            {wait: 2, gap: {from: {score: 1}, to: {score: 2}, ticks: 0}}    | a gap is at least 1 tick
            {repeat: 99999, steps: [{wait: 99999}]}                         | more than 100,000 ticks
            {repeat: 999, steps: [{repeat: 999, steps: [{expect: {score: 1}}]}]} | more than 100,000 expectations
            {repeat: 99999, steps: [{repeat: 99999, steps: [{wait: 0}]}]}   | more than 1,000,000 steps
            """)
    void aBadStepIsRefusedAtItsLine(String step, String cause) {
        assertRefused("title: t\nsteps:\n  - " + step, 3, cause);
    }

    @Test
    void aFaultInAMazeOrAnOptionPointsAtItsOwnLine() {
        assertRefused("title: t\nmaze: |\n  ####\n  #@x#\n  ####\nsteps: []", 4, "'x' is not a square");
        assertRefused("title: t\nmaze: a\noptions:\n  levelBonus: x\nsteps: []", 4, "levelBonus must be");
    }

    @Test
    void anAliasBombIsRefused() {
        StringBuilder yaml = new StringBuilder("{title: t, steps: [{expect: &c0 {score: 1}}");
        for (int i = 1; i <= 16; i++) {
            String before = "*c" + (i - 1);
            yaml.append(", {expect: &c" + i + " {anyOf: [" + String.join(", ", before, before, before) + "]}}");
        }
        assertRefused(yaml + "]}", 1, "counting each use of an alias");
    }
}
