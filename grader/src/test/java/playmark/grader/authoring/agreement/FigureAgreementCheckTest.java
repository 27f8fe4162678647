package playmark.grader.authoring.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.bless.ScenarioBlesser;
import playmark.grader.authoring.lint.AssignmentLinter;
import playmark.grader.authoring.publish.LockedAssignmentCopy;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.StrideAssignment;

class FigureAgreementCheckTest {
    @TempDir
    Path folder;

    private final Map<String, String> files = StrideAssignment.files();

    private List<String> problems() {
        var linter = new AssignmentLinter(null);
        linter.lint(Packing.folder(folder, files));
        linter.playOnReference(BugBlastFixtures.WORKERS);
        return linter.problems();
    }

    @Test
    void aFigureThatIsChangedEverywhereNeedsNoChangeToAScenario() {
        StrideAssignment.edit(files, "assignment.yaml", "value: 2", "value: 5");
        StrideAssignment.edit(files, "HANDOUT.md", "2<", "5<");
        StrideAssignment.edit(files, StrideAssignment.REFERENCE, "= 2", "= 5");

        assertThat(problems()).isEmpty();
        ScenarioSuite suite = ScenarioSuite.read(StrideAssignment.write(folder, files));
        assertThat(suite.entries().get(0).scenario().title()).isEqualTo("It strides 5 squares");
        assertThat(suite.assignment().handout().rules()).containsEntry("player.move", "RIGHT moves it 5 squares.");
        assertThat(LockedAssignmentCopy.visible(suite).get("HANDOUT.md"))
                .asString()
                .contains("it 5 squares");
    }

    @Test
    void aFigureThatIsChangedAloneDisagreesWithAllTheRest() {
        StrideAssignment.edit(files, "assignment.yaml", "value: 2", "value: 3");

        assertThat(problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).endsWith("HANDOUT.md:1: the handout says 2, but stride is 3"),
                        problem -> assertThat(problem)
                                .endsWith(
                                        "assignment.yaml:8: stride is 3, but the reference's Walk.STRIDE is 2 (Walk.java:5)"),
                        problem -> assertThat(problem).contains("walk.yaml:6: fails on the reference"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        HANDOUT.md      | 2<!--$(stride)--> | 2                       | assignment.yaml:8: no rule of the handout states stride
        HANDOUT.md      | 2<                | two<                    | HANDOUT.md:1: write the number, 2, in digits
        HANDOUT.md      | stays             | 0.66<!--$(stride/3)-->  | HANDOUT.md:2: the handout says 0.66, but stride/3 is 0.666667
        HANDOUT.md      | stays             | 1<!--$(strid)-->        | HANDOUT.md:2: unknown figure
        assignment.yaml | Walk.STRIDE       | Walk.STEP               | assignment.yaml:8: Walk.java has no static final
        assignment.yaml | Walk.STRIDE       | Wlak.STRIDE             | assignment.yaml:8: unknown source file
        assignment.yaml | audit:            | 'milestones: {a: {title: A, rules: [player.move]}} #' | assignment.yaml:10: no milestone lists sprayer.drop
        """)
    void eachDisagreementIsAProblemAtItsLine(String file, String find, String replacement, String problem) {
        StrideAssignment.edit(files, file, find, replacement);

        assertThat(problems()).singleElement().asString().contains(problem);
    }

    @Test
    void aFormulasValueMayBeShownRounded() {
        StrideAssignment.edit(files, "HANDOUT.md", "stays", "0.67<!--$(stride / 3)-->");

        assertThat(problems()).isEmpty();
    }

    @Test
    void blessFillsInAfterAWaitAndNeverReplacesAFormula() {
        StrideAssignment.edit(files, "walk.yaml", "1 + stride", "stride");
        files.put(
                "wait.yaml",
                "title: t\nfiles: {}\nsteps:\n- {until: {player: [{x: {min: 5}}]}, with: right, limit: $(9 * stride)}\n- expect: {player: }\n");
        files.put("long.yaml", "title: t\nfiles: {}\nsteps:\n- {until: {score: 1}, limit: 7}\n- expect: {player: }\n");
        var blesser = new ScenarioBlesser(StrideAssignment.write(folder, files), BugBlastFixtures.WORKERS);

        assertThat(blesser.bless(folder.resolve("wait.yaml"), false).text())
                .isEqualTo(files.get("wait.yaml").replace("player: }", "player: [[5, 1]]}"));
        assertThat(blesser.bless(folder.resolve("walk.yaml"), false).problems())
                .singleElement()
                .asString()
                .contains("walk.yaml:6: 'player' should be [[3, 1]], but is a formula");
        assertThat(blesser.bless(folder.resolve("long.yaml"), false).problems())
                .singleElement()
                .asString()
                .contains("runs out on tick 7");
    }
}
