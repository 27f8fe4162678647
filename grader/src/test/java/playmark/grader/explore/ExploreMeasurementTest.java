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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.catalogue.Variant;
import playmark.grader.grading.Solutions;

/** Prints the figures of docs/explore.md. No scenario of the suite is played. */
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
        for (List<String> ids : List.of(
                List.of("2-newest-first", "4-idle-last-turn", "8-exit-shows-itself"),
                List.of("3-player-last", "5-status-line-last", "9-chase-sets-direction"),
                List.of("1-newcomers-wait", "7-zumi-kills-at-once", "9-other-tie-break"))) {
            Map<String, String> sources = REFERENCE.main();
            for (Variant order : CATALOGUE.orders()) {
                sources = ids.contains(order.id()) ? order.applyTo(sources) : sources;
            }
            Exploration result = explore(ids.toString(), sources);
            System.out.println(ids + ": " + result.finding());
            assertThat(result.undecided()).isPositive();
            assertThat(result.finding()).isNull();
        }
    }

    private static Exploration explore(String name, Map<String, String> sources) {
        return EXPLORER.explore(Solutions.build(WORKERS, name, game(sources)));
    }
}
