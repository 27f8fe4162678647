package playmark.grader.authoring.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.Pond.duck;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.fixtures.Pond;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Input;
import playmark.stage.Shown;

class FreeBoardExplorerTest {
    private static List<Input> inputs(String steps) {
        return Pond.scenario("title: t\nsteps: [" + steps + "]").script().inputs();
    }

    private static SpritePlacements placements(Shown... objects) {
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
    void placementsMatchInAnyOrderWithinTheTolerance() {
        SpritePlacements two = placements(duck(0, 5, 0.125, "red"), duck(1, 1, 2, ""));

        assertThat(two.matches(placements(duck(0, 1.009, 2, ""), duck(1, 5, 0.125, "red"))))
                .isTrue();
        assertThat(two.matches(placements(duck(0, 1.011, 2, ""), duck(1, 5, 0.125, "red"))))
                .isFalse();
        assertThat(two.matches(placements(duck(0, 1, 2, ""), duck(1, 5, 0.125, "blue"))))
                .isFalse();
        assertThat(two.spell()).isEqualTo("[[1, 2], {at: [5, 0.125], variant: red}]");
    }

    /** Prints the figures of docs/audit.md. A finding has been judged: the reference passes it, and the mistake fails. */
    @Tag("explore")
    @ParameterizedTest
    @MethodSource
    void findsTheseOfEveryFourthKnownMistake(String game, String expected) {
        Assignment assignment = AssignmentFinder.find(game);
        SubmissionSources reference = SubmissionReader.read(assignment.requireReference());
        var explorer = new SolutionExplorer(assignment, WORKERS, 0, 25);
        List<CatalogueMistake> mistakes = assignment.catalogue().mistakes();
        List<String> found = new ArrayList<>();
        int tried = 0;
        for (int i = 0; i < mistakes.size(); i += 4) {
            String id = mistakes.get(i).variant().id();
            SubmissionSources edited =
                    reference.withMain(mistakes.get(i).variant().applyTo(reference.main()));
            ExplorationOutcome.Finding finding = explorer.explore(PlayableSolutionBuilder.build(WORKERS, id, edited))
                    .finding();
            System.out.println(id + ": " + (finding == null ? "not found" : finding.presses() + " presses"));
            tried++;
            if (finding != null) {
                found.add(id);
            }
        }
        System.out.println(game + ": found " + found.size() + " of " + tried);
        assertThat(found).containsExactly(expected.split("\\s+"));
    }

    static Stream<Arguments> findsTheseOfEveryFourthKnownMistake() {
        return Stream.of(
                Arguments.of("basement-warfare", """
                        ammo-uncapped bullets-before-players extra-second last-bullet-ignored mouse-steps-after-turning
                        one-target-a-bullet speed-stacks untargetable-restarts"""),
                Arguments.of("froggy-bash", """
                        always-spicy earlier-key-wins floor-tests-centre held-key-shoots-again
                        list-changed-in-for-each player-slides-to-wall release-stops-player spawn-every-five-seconds
                        time-runs-over two-streams"""),
                Arguments.of("bubble-shooter", """
                        aim-frozen-in-flight anchors-unmarked bounce-loses-distance click-saved
                        contact-only-at-ticks group-one-too-large guide-left-behind neighbours-overrun odd-rows-not-shifted
                        pop-sound-per-bubble shot-left-on-screen"""));
    }
}
