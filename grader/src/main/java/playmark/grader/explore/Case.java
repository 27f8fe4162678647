package playmark.grader.explore;

import java.util.List;
import playmark.grader.scenario.InlineGame;

/**
 * A game in which a solution goes wrong.
 *
 * @param game its input ends with the breach
 * @param expected what the reference shows in it
 */
record Case(InlineGame game, Breach breach, Sight expected) {
    static Case of(InlineGame game, Breach breach, List<Sight> witnesses) {
        return new Case(game.withInputs(game.inputs().subList(0, breach.last())), breach, witnesses.get(0));
    }
}
