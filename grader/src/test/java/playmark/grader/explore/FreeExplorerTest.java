package playmark.grader.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.Pond.duck;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Assignments;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.fixtures.Pond;
import playmark.grader.grading.Solutions;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.judge.Ruler;
import playmark.grader.scenario.InlineGame;
import playmark.stage.Input;
import playmark.stage.Shown;

class FreeExplorerTest {
    private static List<Input> inputs(String steps) {
        return Pond.scenario("title: t\nsteps: [" + steps + "]").script().inputs();
    }

    private static Crowd crowd(Shown... objects) {
        return new Crowd(List.of(objects), new Ruler(Pond.GAME));
    }

    @Test
    void cuttingAPressCutsItsHoldAndCuttingAClickLeavesThePointer() {
        List<Input> played = inputs("{hold: w}, {wait: 1}, {hold: d}, {wait: 1}, {click: [1, 2]}, {wait: 1}");
        var game = new InlineGame(List.of(), Map.of(), Map.of(), 0, 3, 0, Map.of(), played);

        InlineGame cut = Cut.apply(List.of(new Cut(Cut.Kind.TICKS, 0, 0, 1), new Cut(Cut.Kind.KEYS, 0, 2, 3)), game);

        assertThat(cut.inputs()).isEqualTo(inputs("{hold: d}, {wait: 1}, {point: [1, 2]}, {wait: 2}"));
        assertThat(List.of(game.presses(), cut.presses())).containsExactly(3, 1);
    }

    @Test
    void crowdsAreEqualInAnyOrderWithinTheTolerance() {
        Crowd two = crowd(duck(0, 5, 0.125, "red"), duck(1, 1, 2, ""));

        assertThat(two)
                .isEqualTo(crowd(duck(0, 1.009, 2, ""), duck(1, 5, 0.125, "red")))
                .isNotEqualTo(crowd(duck(0, 1.011, 2, ""), duck(1, 5, 0.125, "red")))
                .isNotEqualTo(crowd(duck(0, 1, 2, ""), duck(1, 5, 0.125, "blue")));
        assertThat(two.spell()).isEqualTo("[[1, 2], {at: [5, 0.125], variant: red}]");
    }

    /** Prints the figures of docs/audit.md. A finding has been judged: the reference passes it, and the mistake fails. */
    @Tag("explore")
    @ParameterizedTest
    @ValueSource(strings = {"basement-warfare", "froggy-bash", "bubble-shooter"})
    void findsMostOfEveryFourthKnownMistake(String game) {
        Assignment assignment = Assignments.find(game);
        Submission reference = Intake.read(assignment.requireReference());
        var explorer = new Explorer(assignment, WORKERS, 0, 25);
        List<Mistake> mistakes = Catalogue.read(assignment.requireReference()).mistakes();
        int tried = 0;
        int found = 0;
        for (int i = 0; i < mistakes.size(); i += 4) {
            String id = mistakes.get(i).variant().id();
            Submission edited = reference.withMain(mistakes.get(i).variant().applyTo(reference.main()));
            Exploration.Finding finding =
                    explorer.explore(Solutions.build(WORKERS, id, edited)).finding();
            System.out.println(id + ": " + (finding == null ? "not found" : finding.presses() + " presses"));
            tried++;
            found += finding == null ? 0 : 1;
        }
        System.out.println(game + ": found " + found + " of " + tried);
        assertThat(2 * found).isGreaterThan(tried);
    }
}
