package playmark.grader.judge;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Counter;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Mark;
import playmark.grader.scenario.Range;
import playmark.grader.scenario.Sketch;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** Says what one tick showed of a simple condition's subject, as in "it is 200". */
record Seen(Game game, Timeline timeline, Mark mark, int tick) {
    private static final String NOT_SHOWN = " has not been shown";

    /** With {@code justNamed}, the sentence has named the subject already, so "it" is clear. */
    String clause(Condition condition, boolean justNamed) {
        if (condition instanceof Condition.OnBoard board) {
            return timeline.ending(tick) == Ending.NONE
                    ? BoardWords.of(board, game).seen(objects(board), justNamed)
                    : "there is no board, because the game ended on tick " + timeline.lastPlayed();
        }
        if (condition instanceof Condition.Value value) {
            return name(value.counter().name(), justNamed)
                    + (timeline.shows(value.counter(), tick)
                            ? " is " + timeline.value(value.counter(), tick)
                            : NOT_SHOWN);
        }
        if (condition instanceof Condition.Change change) {
            return name(change.counter().name(), justNamed) + change(change.counter());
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
                            : " ended " + ending.how(game) + " on tick " + timeline.lastPlayed());
        }
        if (condition instanceof Condition.Music) {
            return timeline.music(tick).isEmpty()
                    ? "no music is playing"
                    : "the music " + timeline.music(tick) + " is playing";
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
        if (!timeline.shows(counter, tick)) {
            return NOT_SHOWN;
        }
        if (!timeline.shows(counter, mark.tick())) {
            return " had not been shown by tick " + Math.max(0, mark.tick());
        }
        long change = timeline.change(counter, mark, tick);
        int now = timeline.value(counter, tick);
        return " has " + Words.change(new Range(change, change))
                + (change == 0 ? ", at " + now : ", from " + (now - change) + " to " + now);
    }

    /** The same for comparing one solution's failure with another's. */
    String symptom(Condition condition) {
        return condition instanceof Condition.OnBoard board && timeline.ending(tick) == Ending.NONE
                ? BoardWords.of(board, game).symptom(objects(board))
                : clause(condition, false);
    }

    /** See {@link BoardWords#distance}. */
    double distance(Condition condition) {
        return condition instanceof Condition.OnBoard board && timeline.ending(tick) == Ending.NONE
                ? BoardWords.of(board, game).distance(objects(board))
                : Double.POSITIVE_INFINITY;
    }

    /** What to ask for when the one object that a condition lists is right, and only has company. */
    Optional<String> onlyOne(Condition condition) {
        if (!(condition instanceof Condition.SpritesAre exact)
                || exact.sketches().size() != 1
                || timeline.ending(tick) != Ending.NONE) {
            return Optional.empty();
        }
        Sketch sketch = exact.sketches().get(0);
        List<Shown> actual = objects(exact);
        if (actual.size() < 2 || actual.stream().noneMatch(sketch::fits)) {
            return Optional.empty();
        }
        String which = Ruler.the(exact.sprite()) + " " + new Portrait(sketch, new Ruler(game)).wanted();
        return Optional.of(which.strip() + " should be the only one");
    }

    private List<Shown> objects(Condition.OnBoard condition) {
        List<Shown> actual = timeline.objects(condition.sprite(), tick);
        actual.sort(Ruler.BY_PLACE);
        return actual;
    }
}
