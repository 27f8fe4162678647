package playmark.grader.authoring.vary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.YamlData;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.BugBlastFixtures;

class SymmetryDisguiseTest {
    private static final String SCENARIO = """
            title: A walk
            dice: {direction: [left, up]}
            maze: "#@s\\n###\\n"
            steps:
              - {press: left up, expect: {player: [[1, $(reach)]], spray: {includes: [{x: {min: 6}}]}, sounds: [a, b]}}
            """;

    private static Map<String, Object> disguised(String scenario, String disguise) {
        Map<String, Object> data = YamlData.of(YamlNode.parse("a", scenario));
        ScenarioDisguise.read(
                        YamlNode.parse("b", disguise),
                        BugBlastFixtures.SUITE.assignment().game())
                .apply(data, new ReplayTrace(List.of(), null, Map.of()), new Random(1));
        return data;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {mirror: x, swap: {left: right}}                 | right up   | [13, $(reach)]          | x: {max: 8} | 13 | 13
            {mirror: y, swap: {up: down}}                    | left down  | [1, $(14 - (reach))]    | x: {min: 6} | 1  | 1
            {mirror: diagonal, swap: {left: down, up: right}} | down right | [$(reach), 1]          | y: {min: 6} | 13 | 1
            """)
    void boardKeysDiceAndPlacesAreMirroredTogether(
            String disguise, String keys, String place, String range, int row, int column) {
        Map<String, Object> data = disguised(SCENARIO, disguise);

        assertThat(YamlData.text(data))
                .contains(
                        "direction: [" + keys.replace(" ", ", ") + "]",
                        "{press: " + keys + ", expect: {player: [" + place + "], spray: {includes: [{" + range
                                + "}]}, sounds: [a, b]}}");
        assertThat(data.get("maze").toString().lines().toList().get(row).indexOf('@'))
                .isEqualTo(column);
        assertThat(YamlData.of(YamlNode.parse("c", YamlData.text(data)))).isEqualTo(data);
    }

    @Test
    void aScenarioWhoseTitleWouldBecomeFalseIsLeft() {
        String left = SCENARIO.replace("A walk", "Left is left");

        assertThat(disguised(left, "{mirror: x, swap: {left: right}}"))
                .isEqualTo(YamlData.of(YamlNode.parse("a", left)));
    }
}
