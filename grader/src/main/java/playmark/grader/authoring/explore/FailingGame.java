package playmark.grader.authoring.explore;

import java.util.List;
import java.util.OptionalInt;
import playmark.grader.assignment.scenario.InlineMazeGame;

/**
 * A game in which a solution goes wrong.
 *
 * @param game its input ends with the difference
 * @param witnesses what the right solutions show in it, the reference first
 * @param seen what the solution shows
 */
record FailingGame(InlineMazeGame game, BehaviourDifference difference, List<TraceTable> witnesses, TraceTable seen) {

    TraceTable expected() {
        return witnesses.get(0);
    }

    /** The subject in which the solution first shows what no witness does. The difference may only follow from that. */
    OptionalInt origin() {
        for (int tick = 0; tick <= Math.min(difference.last(), seen.last()); tick++) {
            for (int subject = 0; subject < seen.ticks().get(tick).size(); subject++) {
                if (standsAlone(tick, subject)) {
                    return OptionalInt.of(subject);
                }
            }
        }
        return OptionalInt.empty();
    }

    private boolean standsAlone(int tick, int subject) {
        return witnesses.stream()
                .noneMatch(witness -> TraceTable.matches(witness.value(tick, subject), seen.value(tick, subject)));
    }
}
