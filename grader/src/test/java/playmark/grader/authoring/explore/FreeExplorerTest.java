package playmark.grader.authoring.explore;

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
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.fixtures.Pond;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Input;
import playmark.stage.Shown;

class FreeExplorerTest {
    private static List<Input> inputs(String steps) {
        return Pond.scenario("title: t\nsteps: [" + steps + "]").script().inputs();
    }

    private static SpritePlacements crowd(Shown... objects) {
        return new SpritePlacements(List.of(objects), new ObjectComparator(Pond.GAME));
    }

    @Test
    void cuttingAPressCutsItsHoldAndCuttingAClickLeavesThePointer() {
        List<Input> played = inputs("{hold: w}, {wait: 1}, {hold: d}, {wait: 1}, {click: [1, 2]}, {wait: 1}");
        var game = new InlineMazeGame(List.of(), Map.of(), Map.of(), 0, 3, 0, Map.of(), played);

        InlineMazeGame cut = ShrinkStep.apply(
                List.of(new ShrinkStep(ShrinkStep.Kind.TICKS, 0, 0, 1), new ShrinkStep(ShrinkStep.Kind.KEYS, 0, 2, 3)),
                game);

        assertThat(cut.inputs()).isEqualTo(inputs("{hold: d}, {wait: 1}, {point: [1, 2]}, {wait: 2}"));
        assertThat(List.of(game.presses(), cut.presses())).containsExactly(3, 1);
    }

    @Test
    void crowdsAreEqualInAnyOrderWithinTheTolerance() {
        SpritePlacements two = crowd(duck(0, 5, 0.125, "red"), duck(1, 1, 2, ""));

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
        Assignment assignment = AssignmentFinder.find(game);
        SubmissionSources reference = SubmissionReader.read(assignment.requireReference());
        var explorer = new SolutionExplorer(assignment, WORKERS, 0, 25);
        List<CatalogueMistake> mistakes =
                VariantCatalogue.read(assignment.requireReference()).mistakes();
        int tried = 0;
        int found = 0;
        for (int i = 0; i < mistakes.size(); i += 4) {
            String id = mistakes.get(i).variant().id();
            SubmissionSources edited =
                    reference.withMain(mistakes.get(i).variant().applyTo(reference.main()));
            ExplorationOutcome.Finding finding = explorer.explore(PlayableSolutionBuilder.build(WORKERS, id, edited))
                    .finding();
            System.out.println(id + ": " + (finding == null ? "not found" : finding.presses() + " presses"));
            tried++;
            found += finding == null ? 0 : 1;
        }
        System.out.println(game + ": found " + found + " of " + tried);
        assertThat(2 * found).isGreaterThan(tried);
    }
}
