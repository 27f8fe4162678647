package playmark.grader.assignment.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.fixtures.Pond;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

class ScenarioWriterTest {
    private static final Setup SETUP = new Setup(Map.of("level02.dat", "any text"), 2, 1, -5, DiceScript.NONE);

    @TempDir
    Path folder;

    private static Scenario writeAndRead(Path file, String title, Path levels, List<Input> inputs) {
        AtomicFileWriter.write(file, ScenarioWriter.text(file, title, levels, false, new ReplayScript(SETUP, inputs)));
        return new ScenarioReader(SUITE.assignment().defaults()).read(file, "saved");
    }

    @Test
    void stepsAreTidyAndReadBackAsTheSameScript() {
        AtomicFileWriter.write(folder.resolve("mine/level02.dat"), "any text");
        List<Input> inputs = new ArrayList<>(Collections.nCopies(13, Input.press("up")));
        inputs.addAll(List.of(Input.press("space"), Input.NONE, Input.NONE));
        Path file = folder.resolve("out/game.yaml");

        assertThat(writeAndRead(file, "A game", folder.resolve("mine"), inputs).script())
                .isEqualTo(new ReplayScript(SETUP, inputs));
        assertThat(file).hasContent("""
                title: A game
                seed: -5
                start: {level: 2, lives: 1}
                levels: ../mine
                steps:
                  - press: up up up up up up up up up up up up
                  - press: up space
                  - wait: 2
                """);
    }

    private static String match(ReplayScript script) {
        return ScenarioWriter.text(Path.of("s.yaml"), "t", null, true, script);
    }

    @Test
    void aMatchKeepsItsOptionsItsMapAndWhatWasHeld() {
        String text = """
                title: t
                seed: 4
                start: {level: 0, lives: 3}
                options:
                  depth: 3
                  wind: on
                files:
                  map.pond: |
                    ###
                    # #
                steps:
                  - hold: w
                  - wait: 30
                  - press: space space+d
                  - release: w
                  - point: [0.1, 7]
                  - wait: 2
                  - click: [3, 4]
                """;

        assertThat(match(Pond.scenario(text).script())).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a",
                "a\nb ",
                "a\n ",
                "a\n\n\n",
                " a\nb\n",
                "a\n\n",
                "a\n \n",
                "a\n\n b \n",
                "a\r\n",
                "\ufeffa\tb\n"
            })
    void anyMapAndAnyInputsReadBackExactly(String map) {
        var random = new Random(map.hashCode());
        List<String> keys = new ArrayList<>(Pond.GAME.keys());
        List<Input> inputs = new ArrayList<>();
        List<String> held = List.of();
        double x = -1;
        for (int tick = 0; tick < 300; tick++) {
            Collections.shuffle(keys, random);
            held = random.nextBoolean() ? held : List.copyOf(keys.subList(0, random.nextInt(4)));
            x = random.nextInt(3) > 0 ? x : random.nextDouble(-20, 100);
            List<String> pressed = random.ints(random.nextBoolean() ? 0 : random.nextInt(4), 0, 3)
                    .mapToObj(keys::get)
                    .toList();
            inputs.add(new Input(pressed, held, x < 0 ? null : new Input.Pointer(x, 1e-9, random.nextInt(5) == 0)));
        }
        var script = new ReplayScript(
                new Setup(Map.of("my: map.pond", map), 0, 3, 1, DiceScript.NONE, Pond.GAME.defaultOptions()), inputs);

        assertThat(Pond.scenario(match(script)).script()).isEqualTo(script);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\n\n"})
    void aMapIsABlockHoweverItsFileEnds(String ending) {
        var setup = new Setup(Map.of("map.pond", "###\n# #" + ending), 0, 3, 1, DiceScript.NONE);

        assertThat(match(new ReplayScript(setup, List.of()))).contains("\n    ###\n    # #\n");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs a link, and a name with a colon")
    void levelsAreFoundFromAFolderThatIsALink() throws IOException {
        AtomicFileWriter.write(folder.resolve("a: #b/level02.dat"), "any text");
        Path link =
                Files.createSymbolicLink(folder.resolve("out"), Files.createDirectories(folder.resolve("far/away")));

        assertThat(writeAndRead(link.resolve("new/game.yaml"), "A game", folder.resolve("a: #b"), List.of())
                        .script())
                .isEqualTo(new ReplayScript(SETUP, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "12", "a: b # c", "\"quoted\" \\ 'too'", "two\nlines", "- é ✓"})
    void anyTitleStaysText(String title) {
        assertThat(writeAndRead(folder.resolve("game.yaml"), title, null, List.of())
                        .title())
                .isEqualTo(title);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 1_000})
    void aGameTooLongForAScenarioKeepsItsBeginningAndSaysSo(int ticksAKey) {
        List<Input> inputs = IntStream.range(0, 120_000)
                .mapToObj(tick -> tick % ticksAKey == 0 ? Input.press("right") : Input.NONE)
                .toList();
        Path file = folder.resolve("game.yaml");
        List<Input> kept = writeAndRead(file, "Long", null, inputs).script().inputs();

        assertThat(kept).hasSizeGreaterThan(60_000).isEqualTo(inputs.subList(0, kept.size()));
        assertThat(file).content().endsWith("more than these " + kept.size() + " ticks.\n");
    }
}
