package playmark.grader.authoring.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.INDEPENDENT;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.grading.PlayableSolutionBuilder;

/** Prints the figures of docs/audit.md. No scenario of the suite is played. */
@Tag("explore")
class ExploreMeasurementTest {
    private static final SolutionExplorer EXPLORER = new SolutionExplorer(SUITE.assignment(), WORKERS, 0, 200);
    private static final VariantCatalogue CATALOGUE = SUITE.assignment().catalogue();

    @Test
    void findsNineInTenKnownMistakesAndShrinksThemToAMedianOfTwelveKeys() {
        List<Integer> presses = new ArrayList<>();
        int rightRules = 0;
        // What only an order rule forbids is, by design, no fault to explore.
        List<CatalogueMistake> mistakes = CATALOGUE.mistakes().stream()
                .filter(mistake -> !SUITE.assignment().audit().orderRules().contains(mistake.rule()))
                .toList();
        for (CatalogueMistake mistake : mistakes) {
            String id = mistake.variant().id();
            ExplorationOutcome.Finding found =
                    explore(id, mistake.variant().applyTo(REFERENCE.main())).finding();
            if (found == null) {
                System.out.println(id + ": not found");
            } else {
                presses.add(found.presses());
                rightRules += found.rule().equals(mistake.rule()) ? 1 : 0;
                System.out.println(id + ": game " + found.game() + ", " + found.pressesBefore() + " keys shrunk to "
                        + found.presses() + ", guessed " + found.rule() + " for " + mistake.rule());
            }
        }
        Collections.sort(presses);
        int found = presses.size();
        double median = (presses.get((found - 1) / 2) + presses.get(found / 2)) / 2.0;
        System.out.println("Found " + found + " of " + mistakes.size() + "; median keys " + median + ", most "
                + presses.get(found - 1) + "; rule guessed right for " + rightRules);
        assertThat(found * 10).isGreaterThanOrEqualTo(mistakes.size() * 9);
        assertThat(median).isLessThanOrEqualTo(12);
    }

    @Test
    void findsNothingInTheIndependentSolution() {
        ExplorationOutcome result = EXPLORER.explore(PlayableSolutionBuilder.build(WORKERS, INDEPENDENT));
        System.out.println("independent: " + result);
        assertThat(result.finding()).isNull();
    }

    @Test
    void findsNothingInMixturesOfOrdersThatThePanelLacks() {
        var random = new Random(0);
        List<ExplorationOutcome> results = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Map<String, String> sources = REFERENCE.main();
            List<String> ids = new ArrayList<>();
            for (ReferenceVariant order : CATALOGUE.orders()) {
                Map<String, String> mixed =
                        random.nextBoolean() ? order.applyOnTopOf(sources).orElse(null) : null;
                if (mixed != null) {
                    sources = mixed;
                    ids.add(order.id());
                }
            }
            ExplorationOutcome result = explore(ids.toString(), sources);
            System.out.println(ids + ": " + result.undecided() + " games like no witness's; " + result.finding());
            results.add(result);
        }
        assertThat(results).anyMatch(result -> result.undecided() > 0).allMatch(result -> result.finding() == null);
    }

    private static ExplorationOutcome explore(String name, Map<String, String> sources) {
        return EXPLORER.explore(PlayableSolutionBuilder.build(WORKERS, name, game(sources)));
    }
}
