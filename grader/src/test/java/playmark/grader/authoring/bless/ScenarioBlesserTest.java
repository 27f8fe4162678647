package playmark.grader.authoring.bless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.SmallAssignment;

class ScenarioBlesserTest {
    private static final String HEAD = """
            title: Walks \uD83D\uDC1B # and a comment
            rule: player.move
            maze: |
              #@  #
              #####
            steps:
            """;

    @TempDir
    static Path folder;

    private static ScenarioBlesser blesser;

    /** The reference with one tolerated order, in which the player starts a square further right. */
    @BeforeAll
    static void buildOnce() throws IOException {
        Path real = BugBlastFixtures.SUITE.assignment().requireReference();
        Path reference = folder.resolve("reference");
        FileTreeReader.read(real, path -> path.startsWith("src/main/"))
                .forEach((path, bytes) -> AtomicFileWriter.write(reference.resolve(path), bytes));
        AtomicFileWriter.write(reference.resolve("orders/eager.yaml"), """
                title: Eager
                edits:
                  - {file: StudentWorld.java, find: "player.moveTo(x, y)", replace: "player.moveTo(x + 1, y)"}
                """);
        Path file = SmallAssignment.writeTo(folder).resolve("assignment.yaml");
        Files.writeString(
                file,
                Files.readString(file).replaceFirst("reference: .*", "reference: reference")
                        + "audit: {orderRules: [status.line]}\n");
        blesser = new ScenarioBlesser(AssignmentReader.read(file), BugBlastFixtures.WORKERS);
    }

    private static BlessedScenarioFile bless(String text, boolean exact) {
        AtomicFileWriter.write(folder.resolve("new.yaml"), text);
        return blesser.bless(folder.resolve("new.yaml"), exact);
    }

    private static void assertBlessed(String before, String after) {
        BlessedScenarioFile blessing = bless(before, true);
        assertThat(blessing.problems()).isEmpty();
        assertThat(blessing.text()).isEqualTo(after);
        assertThat(bless(after, true).changes()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {player: [[9, 9]], lives: {min: 1}} # why | {player: [[2, 1]], lives: {min: 1}} # why
            {score: , lives: }                        | {score: 0, lives: 3}
            {level, ended: , status: }                | {level: 0, ended: false, status: CONTINUE_GAME}
            {score: {change: }, player: {count: }}    | {score: {change: 0}, player: {count: 1}}
            {sounds: , heard: {spray: }}              | {sounds: [reveal-exit], heard: {spray: 0}}
            {}                                        | {score: 0, lives: 3, level: 0, exit: [[13, 13]], player: [[2, 1]]}
            "# later"                                 | {score: 0, lives: 3, level: 0, exit: [[13, 13]], player: [[2, 1]]} # later
            """)
    void blanksAndWrongValuesChangeAndNothingElse(String before, String after) {
        String start = HEAD + "  - press: right\n\n  - expect: ";
        assertBlessed(start + before + "\n# end\n", start + after + "\n# end\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {press: right, expect: {ended: won}}             | the outcome flips
            {press: right, expect: {lives: 2}}               | the outcome flips
            {press: right, expect: {lives: {change: -1}}}    | the outcome flips
            {press: right, expect: {score: {change: 100}}}   | what it expects never happens
            {press: right, expect: {heard: {spray: 2}}}      | what it expects never happens
            {press: right, expect: {spray: [[1, 1]]}}        | what it expects never happens
            {press: left, expect: {player: [[2, 1]]}}        | what it expects never happens
            {press: right, expect: {player: [[1, 1]]}}       | what it rules out now happens
            {press: space, expect: {sprayer: {count: 0}}}    | what it rules out now happens
            {press: right, expect: {sounds: [spray]}}        | other sounds play
            """)
    void aScenarioThatNoLongerShowsItsPointIsRefusedWithTheReason(String step, String reason) {
        BlessedScenarioFile blessing = bless(HEAD + "  - " + step + "\n", true);

        assertThat(blessing.changes()).isFalse();
        assertThat(blessing.problems()).singleElement().asString().contains("new.yaml:7: ", reason);
    }

    @Test
    void blocksAndWindowsAreMended() {
        String steps = """
                - press: right
                  always:
                    player:  # here
                    - [7, 7]
                    lives:
                - within: 2
                  expect: {score: }
                """;
        assertBlessed(
                HEAD + steps,
                HEAD + "- press: right\n  always:\n    player: [[2, 1]]  # here\n    lives: 3\n"
                        + "- within: 2\n  expect: {score: 0}\n");
    }

    @Test
    void aRecordedGameIsCheckedWhereACounterChangedAndAtItsEnd() {
        String start = HEAD + "  - press: space # boom\n  - wait: 50\n";
        BlessedScenarioFile blessing = bless(start + "  # afterwards\n  - press: right", true);
        assertThat(blessing.text())
                .startsWith(start + "  - expect: {lives: 2}\n  # afterwards\n  - press: right\n"
                        + "  - expect: {score: 0, lives: 2, level: 0, exit: [[13, 13]], sprayer: [], player: [[2, 1]]");
        assertThat(bless(blessing.text(), true).changes()).isFalse();
    }

    @Test
    void aGameThatEndsExpectsItsEnding() {
        String start = "start: {lives: 1}\n" + HEAD + "  [{press: space}, {wait: 50}";
        assertBlessed(start + "]\n", start + ", {expect: {score: 0, lives: 0, level: 0, ended: lost}}]\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {wait: 2, never: {lives: 3}}                                      | fails on the reference
            {wait: 2, gap: {from: {lives: 3}, to: {lives: 2}, ticks: 1}}      | fails on the reference
            {expect: {lives: {max: 1}}}                                       | fails on the reference
            {repeat: 2, steps: [{press: right, expect: {player: [[2, 1]]}}]}  | has no one value
            {expect: {lives: &n 7}}                                           | should be 3
            """)
    void whatHasNoOneRightValueIsReportedAndTheFileIsLeft(String step, String cause) {
        BlessedScenarioFile blessing = bless(HEAD + "  - expect: {score: }\n  - " + step + "\n", true);
        assertThat(blessing.changes()).isFalse();
        assertThat(blessing.problems()).singleElement().asString().contains("new.yaml:8: ", cause);
    }

    @Test
    void whatAToleratedOrderDoesOtherwiseIsNotChosen() {
        BlessedScenarioFile blessing = bless(HEAD + "  - wait: 1\n", false);
        assertThat(blessing.text()).endsWith("{score: 0, lives: 3, level: 0, exit: [[13, 13]], player: {count: 1}}\n");
        assertThat(blessing.warnings()).singleElement().asString().contains("disagree: player");
    }

    @Test
    void aScenarioOfAnOrderRuleIsBlessedExactlyUnasked() {
        BlessedScenarioFile blessing = bless(HEAD.replace("player.move", "status.line") + "  - wait: 1\n", false);
        assertThat(blessing.text()).endsWith("player: [[1, 1]]}\n");
        assertThat(blessing.warnings()).isEmpty();
    }

    @Test
    void anUnfairValueThatTheAuthorAskedForIsWarnedOf() {
        BlessedScenarioFile blessing = bless(HEAD + "  - expect: {player: }\n", false);
        assertThat(blessing.text()).endsWith("{player: [[1, 1]]}\n");
        assertThat(blessing.warnings()).singleElement().asString().contains("new.yaml:7: unfair", "eager");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void aFileInAnyEncodingIsWrittenAsUtf8WithItsFirstLineEnding(Charset charset, boolean marked) throws IOException {
        String head = (marked ? "\uFEFF" : "")
                + HEAD.replace("\uD83D\uDC1B", "\u00e9").replace("\n", "\r\n") + "  - wait: 1\n";
        Path file = folder.resolve("saved.yaml");
        for (Map.Entry<String, String> change : Map.of(
                        "  - expect: {lives: }\n# end",
                        "  - expect: {lives: 3}\n# end",
                        "",
                        "  - expect: {score: 0, lives: 3, level: 0, exit: [[13, 13]], player: [[1, 1]]}\r\n")
                .entrySet()) {
            Files.write(file, (head + change.getKey()).getBytes(charset));
            BlessedScenarioFile blessing = blesser.bless(file, true);
            blessing.original().replaceWith(blessing.text());
            String written = (head + change.getValue()).replace("\uFEFF", "").replaceAll("\\R", "\r\n");
            assertThat(file).hasBinaryContent(written.getBytes(StandardCharsets.UTF_8));
        }
    }

    @Test
    void aFileThatWasSavedMeanwhileIsNotOverwritten() {
        BlessedScenarioFile blessing = bless(HEAD + "  - wait: 1\n", true);
        AtomicFileWriter.write(folder.resolve("new.yaml"), "mine");
        assertThatThrownBy(() -> blessing.original().replaceWith(blessing.text()))
                .hasMessageContaining("changed meanwhile");
        assertThat(folder.resolve("new.yaml")).hasContent("mine");
    }
}
