package playmark.grader.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Counter;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Mark;
import playmark.grader.scenario.Position;
import playmark.grader.scenario.Range;
import playmark.skeleton.GameStatus;

/** Says what one tick showed of a simple condition's subject, as in "it is 200". */
record Seen(Timeline timeline, Mark mark, int tick) {
    /** With {@code justNamed}, the sentence has named the subject already, so "it" is clear. */
    String clause(Condition condition, boolean justNamed) {
        if (condition instanceof Condition.OnBoard board) {
            return timeline.ending(tick) == Ending.NONE
                    ? onBoard(board, justNamed)
                    : "there is no board, because the game ended on tick " + timeline.lastPlayed();
        }
        if (condition instanceof Condition.Value value) {
            return name(Words.name(value.counter()), justNamed) + " is " + timeline.value(value.counter(), tick);
        }
        if (condition instanceof Condition.Change change) {
            return name(Words.name(change.counter()), justNamed) + " has " + change(change.counter());
        }
        if (condition instanceof Condition.Status) {
            GameStatus status = timeline.status(tick);
            return status == null
                    ? "nothing is returned, because the game ended on tick " + timeline.lastPlayed()
                    : name("the status returned", justNamed) + " is " + status;
        }
        if (condition instanceof Condition.Ended) {
            Ending ending = timeline.ending(tick);
            return name("the game", justNamed)
                    + (ending == Ending.NONE
                            ? " goes on"
                            : " ended " + Words.how(ending) + " on tick " + timeline.lastPlayed());
        }
        if (condition instanceof Condition.Heard heard) {
            return name("the sound " + heard.sound(), justNamed) + played(timeline.heard(heard.sound(), mark, tick));
        }
        if (condition instanceof Condition.Played played) {
            return name("the sound " + played.sound(), justNamed)
                    + played(Collections.frequency(timeline.sounds(tick), played.sound()));
        }
        if (condition instanceof Condition.SoundsAre) {
            List<String> sounds = timeline.sounds(tick);
            return sounds.isEmpty() ? "no sound was played" : "your game played " + Words.list(sounds);
        }
        return name("the status line", justNamed) + " is " + StatusLine.quote(timeline.text(tick));
    }

    private static String name(String subject, boolean justNamed) {
        return justNamed ? "it" : subject;
    }

    private static String played(int times) {
        return times == 0 ? " was not played" : " was played " + Words.times(times);
    }

    private String change(Counter counter) {
        long change = timeline.change(counter, mark, tick);
        int now = timeline.value(counter, tick);
        return Words.change(new Range(change, change))
                + (change == 0 ? ", at " + now : ", from " + (now - change) + " to " + now);
    }

    private String onBoard(Condition.OnBoard condition, boolean justNamed) {
        String label = condition.sprite().label();
        List<Position> actual = timeline.positions(condition.sprite(), tick);
        // Sorted, so that the words do not depend on the order in which a solution makes its objects.
        actual.sort(Comparator.comparingDouble(Position::x).thenComparingDouble(Position::y));
        if (condition instanceof Condition.SpriteCount) {
            return name("the " + label + " count", justNamed) + " is " + actual.size()
                    + (actual.isEmpty() ? "" : ", at " + Words.list(actual));
        }
        if (actual.isEmpty()) {
            return justNamed ? "there is none on the board" : "there is no " + label + " on the board";
        }
        if (condition instanceof Condition.SpriteAt at) {
            return at(at, actual, justNamed);
        }
        List<Position> expected = ((Condition.SpritesAre) condition).positions();
        Difference<Position> difference = Difference.between(expected, actual, Position::isNear);
        List<String> faults = new ArrayList<>();
        if (!difference.missing().isEmpty()) {
            faults.add(some(difference.missing(), "missing"));
        }
        if (!difference.extra().isEmpty()) {
            faults.add(some(difference.extra(), "extra"));
        }
        boolean plain = faults.isEmpty() || expected.isEmpty() || (expected.size() == 1 && actual.size() == 1);
        if (plain) {
            return (justNamed ? "it is" : "there is " + label) + " at " + Words.list(actual);
        }
        return (justNamed ? "" : "as for " + label + ", ") + String.join(", and ", faults);
    }

    private static String some(List<Position> positions, String state) {
        return (positions.size() == 1 ? "one is " : positions.size() + " are ") + state + " at "
                + Words.list(positions);
    }

    private static String at(Condition.SpriteAt at, List<Position> actual, boolean justNamed) {
        int count = Evidence.countAt(at.position(), actual);
        String label = at.sprite().label();
        if (count == 0) {
            return (justNamed ? "there is none" : "there is no " + label + " at " + at.position()) + "; it is at "
                    + Words.list(actual);
        }
        if (justNamed) {
            return count == 1 ? "there is one" : "there are " + count;
        }
        return (count == 1 ? "there is " : "there are " + count + " of ") + label + " at " + at.position();
    }
}
