package playmark.grader.explore;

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
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.catalogue.Variant;
import playmark.grader.grading.Solutions;

/** Prints the figures of docs/audit.md. No scenario of the suite is played. */
@Tag("explore")
class ExploreMeasurementTest {
    private static final Explorer EXPLORER = new Explorer(SUITE.assignment(), WORKERS, 0, 200);
    private static final Catalogue CATALOGUE = Catalogue.read(SUITE.assignment().requireReference());

    @Test
    void findsNineInTenKnownMistakesAndShrinksThemToAMedianOfTwelveKeys() {
        List<Integer> presses = new ArrayList<>();
        int rightRules = 0;
        for (Mistake mistake : CATALOGUE.mistakes()) {
            String id = mistake.variant().id();
            Exploration.Finding found =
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
        System.out.println("Found " + found + " of " + CATALOGUE.mistakes().size() + "; median keys " + median
                + ", most " + presses.get(found - 1) + "; rule guessed right for " + rightRules);
        assertThat(found * 10).isGreaterThanOrEqualTo(CATALOGUE.mistakes().size() * 9);
        assertThat(median).isLessThanOrEqualTo(12);
    }

    @Test
    void findsNothingInTheIndependentSolution() {
        Exploration result = EXPLORER.explore(Solutions.build(WORKERS, INDEPENDENT));
        System.out.println("independent: " + result);
        assertThat(result.finding()).isNull();
    }

    @Test
    void findsNothingInMixturesOfOrdersThatThePanelLacks() {
        var random = new Random(0);
        List<Exploration> results = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Map<String, String> sources = REFERENCE.main();
            List<String> ids = new ArrayList<>();
            for (Variant order : CATALOGUE.orders()) {
                Map<String, String> mixed =
                        random.nextBoolean() ? Panel.edited(order, sources).orElse(null) : null;
                if (mixed != null) {
                    sources = mixed;
                    ids.add(order.id());
                }
            }
            Exploration result = explore(ids.toString(), sources);
            System.out.println(ids + ": " + result.undecided() + " games like no witness's; " + result.finding());
            results.add(result);
        }
        assertThat(results).anyMatch(result -> result.undecided() > 0).allMatch(result -> result.finding() == null);
    }

    private static Exploration explore(String name, Map<String, String> sources) {
        return EXPLORER.explore(Solutions.build(WORKERS, name, game(sources)));
    }
}
