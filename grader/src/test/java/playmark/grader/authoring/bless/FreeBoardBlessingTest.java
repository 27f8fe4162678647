package playmark.grader.authoring.bless;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.Pond.bread;
import static playmark.grader.fixtures.Pond.duck;
import static playmark.grader.fixtures.Pond.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.read.YamlTextEditor;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.Pond;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.grading.judge.TraceValueReader;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

class FreeBoardBlessingTest {
    private static final ReplayTrace TRACE = new ReplayTrace(
            List.of(
                    frame(0, bread(9)),
                    frame(
                            1,
                            new Panel(Map.of("bread", 7), "theme", ""),
                            new Shown(0, "boat", 100 / 3.0, 20, new Pose(8, 2, 90, false, "")),
                            duck(1, 25, 5, "blue"),
                            duck(2, 15, 5, "red"),
                            new Shown(3, "ripple", 1, 1))),
            null,
            Map.of());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bread: , music: , ended:                   | bread: 7, music: theme, ended: false
            bread: {change: -5}                        | bread: {change: -2}
            boat:                                      | boat: [{at: [33.333, 20], width: 8, height: 2, angle: 90}]
            boat: [[1, 1]]                             | boat: [[33.333, 20]]
            boat: [{x: 1, angle: 2}]                   | boat: [{x: 33.333, angle: 90}]
            boat: [{x: 33.34}]                         | boat: [{x: 33.34}]
            boat: [{x: {min: 1}, mirrored: }]          | boat: [{x: {min: 1}, mirrored: false}]
            duck: [{variant: blue, cell: }, {at: }]    | duck: [{variant: blue, cell: [0, 2]}, {at: [15, 5]}]
            duck: {includes: [{x: 25, variant: }]}     | duck: {includes: [{x: 25, variant: blue}]}
            duck: {count: , where: {variant: red}}     | duck: {count: 1, where: {variant: red}}
            '' | bread: 7, music: theme, boat: [{at: [33.333, 20], width: 8, height: 2, angle: 90}], \
            duck: [{cell: [0, 1], variant: red}, {cell: [0, 2], variant: blue}]
            """)
    void blanksAndWrongValuesBecomeTheReferences(String written, String blessed) {
        String text = scenario(written);
        YamlNode root = YamlNode.parse("s.yaml", text);
        var values = new TraceValueReader(TRACE);
        var edits = new YamlTextEditor(text);
        var editor = new ExpectationEditor(
                Pond.DEFAULTS,
                new ReferenceValues(Pond.GAME, values),
                new ExpectationChooser(Pond.GAME, values, List::of),
                edits);

        assertThat(editor.mend(root.get("steps"), Pond.READER.draft(Path.of("s.yaml"), root)))
                .isEmpty();
        assertThat(edits.result()).isEqualTo(scenario(blessed));
        assertThat(ScenarioJudge.judge(Pond.scenario(edits.result()), TRACE)).isEmpty();
    }

    private static String scenario(String entries) {
        return "title: t\nsteps:\n  - wait: 1\n  - expect: {" + entries + "}\n";
    }
}
