package playmark.grader.assignment.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.Pond;
import playmark.stage.Input;
import playmark.stage.Setup;

class FreeBoardScenarioTest {
    @Test
    void keysStayHeldAndThePointerStaysPut() {
        Scenario scenario = Pond.scenario("""
                title: t
                steps:
                  - hold: d w
                  - press: space space+w
                  - release: d
                  - point: [1.5, 2]
                  - wait: 1
                  - click: [3, 4]
                    with: space
                  - within: 1
                    expect: {score: 0}
                """);

        assertThat(scenario.script().inputs())
                .containsExactly(
                        new Input(List.of("d", "w", "space"), List.of("d", "w"), null),
                        new Input(List.of("space", "w"), List.of("d", "w"), null),
                        new Input(List.of(), List.of("w"), new Input.Pointer(1.5, 2, false)),
                        new Input(List.of("space"), List.of("w"), new Input.Pointer(3, 4, true)),
                        new Input(List.of(), List.of("w"), new Input.Pointer(3, 4, false)));
    }

    @Test
    void optionsGoBesideTheFilesAndNeedNoBoard() {
        Setup bare = Pond.scenario("{title: t, options: {wind: on}, steps: []}")
                .script()
                .setup();
        Setup inline =
                Pond.scenario("{title: t, board: reeds, steps: []}").script().setup();

        assertThat(bare.options()).isEqualTo(Map.of("wind", "on", "depth", "3"));
        assertThat(bare.files()).isEmpty();
        assertThat(inline.options()).isEqualTo(Pond.GAME.defaultOptions());
        assertThat(inline.files()).isEqualTo(Map.of("map.pond", "reeds"));
    }

    @Test
    void aSecondBoardIsRefusedAndNotPlayedInPlaceOfTheFirst() {
        assertThatThrownBy(() -> Pond.scenario("title: t\nsteps: []\nmazes:\n  - reeds\n  - lilies"))
                .hasMessage("s.yaml:5: Pond has no next level, so a scenario gives it one 'board'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {press: w+spce}                               | unknown key name 'spce'; did you mean 'space'?
            {press: w + d}                                | a + joins two keys
            {hold: ""}                                    | 'hold' needs at least one key
            {hold: [w, d]}                                | write 'hold: w d'
            {expect: {duck: [{x:7.05}]}}                  | put a space after the colon: write 'x: 7.05'
            {expect: {score:5}}                           | write 'score: 5'
            wait:5                                        | write 'wait: 5'
            {expect: }                                    | run 'playmark bless'
            {expect: {score: }}                           | run 'playmark bless'
            {expect: {duck: [{x: }]}}                     | run 'playmark bless'
            {hold: w w}                                   | 'w' is already held
            {release: w}                                  | 'w' is not held
            {hold: w}, {release: w}                       | for a tap, use 'press'
            {hold: w, expect: {score: 0}}                 | 'expect' cannot be in the same step as 'hold'
            {click: 3}                                    | a position is [x, y]
            {point: [1, .nan]}                            | must be a number
            {expect: {bred: 1}}                           | did you mean 'bread'?
            {expect: {music: them}}                       | unknown track 'them'; did you mean 'theme'?
            {expect: {ended: drew}}                       | did you mean 'draw'?
            {expect: {ripple: []}}                        | 'ripple' is a decoration
            {expect: {duck: [{}]}}                        | says nothing of the object
            {expect: {duck: {at: [1, 1]}}}                | its map goes in a list
            {expect: {duck: [{at: [1, 1], x: 1}]}}        | 'x' cannot be used together with 'at'
            {expect: {duck: [{cell: [5, 0]}]}}            | Pond has no cell [5, 0]
            {expect: {duck: [{variant: rad}]}}            | did you mean 'red'?
            {expect: {boat: [{variant: red}]}}            | 'boat' has no variants
            {expect: {duck: [{angle: {min: 5}}]}}         | needs both 'min' and 'max'
            {expect: {duck: [{y: {min: 2.5, max: 1}}]}}   | 'min' is 2.5, which is above 'max', 1
            {expect: {duck: {where: {x: 1}}}}             | 'where' needs 'count'
            """)
    void aBadStepIsRefusedAtItsLine(String step, String cause) {
        assertThatThrownBy(() -> Pond.scenario("title: t\nsteps: [" + step + "]"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.yaml:2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aFoundGameIsWrittenWithABoardAndNoStart() {
        var game = new InlineMazeGame(List.of("reeds\n"), Map.of(), Map.of(), 0, 3, 0, Map.of(), List.of());
        String text = ScenarioWriter.text(false, "t", "r", List.of(), game, 0, "{score: 0}");

        assertThat(text).contains("board: |").doesNotContain("maze", "start");
        assertThat(Pond.scenario(text).script().setup().files()).containsOnlyKeys("map.pond");
    }
}
