package playmark.grader.authoring.explore;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of exploring one solution.
 *
 * @param played the number of games
 * @param explained by a tolerated order's name, the number of games in which the solution played just as it does
 * @param undecided the number of games that differ in some other way that is too slight to call a fault
 */
public record ExplorationOutcome(
        int played,
        Map<String, Integer> explained,
        int undecided,
        @Nullable Finding finding) {
    /**
     * A fault, as a scenario that the reference and its orders pass, and the solution fails.
     *
     * @param game the number, from 1, of the game that it was shrunk from
     * @param rule a guess at the rule that is broken
     * @param failure what a student would be told
     */
    public record Finding(int game, int pressesBefore, int presses, String rule, String scenario, String failure) {}
}
