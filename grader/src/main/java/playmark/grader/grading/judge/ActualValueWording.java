package playmark.grader.grading.judge;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.condition.UnpairedItems;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** Says what one tick showed of a simple condition's subject, as in "it is 200". */
record ActualValueWording(Game game, TickTimeline timeline, BaselineTick mark, int tick) {
    private static final String NOT_SHOWN = " has not been shown";

    /** With {@code justNamed}, the sentence has named the subject already, so "it" is clear. */
    String clause(TickCondition condition, boolean justNamed) {
        if (condition instanceof TickCondition.OnBoard board) {
            return timeline.ending(tick) == GameEnding.NONE
                    ? BoardConditionWording.of(board, game)
                            .seen(timeline.objectsByPlace(board.sprite(), tick), justNamed)
                    : "there is no board, because the game ended on tick " + timeline.lastPlayed();
        }
        if (condition instanceof TickCondition.Value value) {
            return name(value.counter().name(), justNamed)
                    + (timeline.shows(value.counter(), tick)
                            ? " is " + timeline.value(value.counter(), tick)
                            : NOT_SHOWN);
        }
        if (condition instanceof TickCondition.Change change) {
            return name(change.counter().name(), justNamed) + change(change.counter());
        }
        if (condition instanceof TickCondition.Status) {
            GameStatus status = timeline.status(tick);
            return status == null
                    ? "nothing is returned, because the game ended on tick " + timeline.lastPlayed()
                    : name("the status returned", justNamed) + " is " + status;
        }
        if (condition instanceof TickCondition.Ended) {
            GameEnding ending = timeline.ending(tick);
            return name("the game", justNamed)
                    + (ending == GameEnding.NONE
                            ? " goes on"
                            : " ended " + ending.how(game) + " on tick " + timeline.lastPlayed());
        }
        if (condition instanceof TickCondition.Music) {
            return timeline.music(tick).isEmpty()
                    ? "no music is playing"
                    : "the music " + timeline.music(tick) + " is playing";
        }
        if (condition instanceof TickCondition.Heard heard) {
            return name("the sound " + heard.sound(), justNamed) + played(timeline.heard(heard.sound(), mark, tick));
        }
        if (condition instanceof TickCondition.Played played) {
            return name("the sound " + played.sound(), justNamed)
                    + played(Collections.frequency(timeline.sounds(tick), played.sound()));
        }
        if (condition instanceof TickCondition.SoundsAre) {
            List<String> sounds = timeline.sounds(tick);
            return sounds.isEmpty() ? "no sound was played" : "your game played " + ValueWording.list(sounds);
        }
        return name("the status line", justNamed) + " is " + StatusLineFormatter.quote(timeline.text(tick));
    }

    private static String name(String subject, boolean justNamed) {
        return justNamed ? "it" : subject;
    }

    private static String played(int times) {
        return times == 0 ? " was not played" : " was played " + ValueWording.times(times);
    }

    private String change(DisplayedCounter counter) {
        if (!timeline.shows(counter, tick)) {
            return NOT_SHOWN;
        }
        if (!timeline.shows(counter, mark.tick())) {
            return " had not been shown by tick " + Math.max(0, mark.tick());
        }
        long change = timeline.change(counter, mark, tick);
        int now = timeline.value(counter, tick);
        return " has " + ValueWording.change(new IntegerRange(change, change))
                + (change == 0 ? ", at " + now : ", from " + (now - change) + " to " + now);
    }

    /** How far this tick is from meeting a condition, or infinity if it shows no attempt that can be measured. */
    double distance(TickCondition condition) {
        List<String> sounds = timeline.sounds(tick);
        if (condition instanceof TickCondition.SoundsAre exact && !sounds.isEmpty()) {
            UnpairedItems<String, String> wrong = UnpairedItems.between(exact.sounds(), sounds, String::equals);
            // Any number of extra sounds is nearer than one that is missing.
            return wrong.missing().size() + wrong.extra().size() / (sounds.size() + 1.0);
        }
        if (condition instanceof TickCondition.Played played && sounds.contains(played.sound())) {
            return played.times() - Collections.frequency(sounds, played.sound());
        }
        return condition instanceof TickCondition.OnBoard board && timeline.ending(tick) == GameEnding.NONE
                ? BoardConditionWording.of(board, game).distance(timeline.objectsByPlace(board.sprite(), tick))
                : Double.POSITIVE_INFINITY;
    }

    /** What to ask for when the one object that a condition lists is right, and only has company. */
    Optional<String> onlyOne(TickCondition condition) {
        if (!(condition instanceof TickCondition.SpritesAre exact)
                || exact.patterns().size() != 1
                || timeline.ending(tick) != GameEnding.NONE) {
            return Optional.empty();
        }
        ObjectPattern pattern = exact.patterns().get(0);
        List<Shown> actual = timeline.objectsByPlace(exact.sprite(), tick);
        if (actual.size() < 2 || actual.stream().noneMatch(pattern::fits)) {
            return Optional.empty();
        }
        String which = ObjectComparator.the(exact.sprite()) + " "
                + new ObjectDescriber(pattern, new ObjectComparator(game)).wanted();
        return Optional.of(which.strip() + " should be the only one");
    }
}
