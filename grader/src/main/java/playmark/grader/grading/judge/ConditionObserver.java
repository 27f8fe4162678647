package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import playmark.engine.Game;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.condition.UnpairedItems;
import playmark.stage.Shown;

/** Reads off a timeline what a simple condition looks at, in terms that do not depend on how the solution is built. */
record ConditionObserver(Game game, TickTimeline timeline, BaselineTick mark) {
    private static final int MOST_MEASURED = 3;

    /** Text counts by its content, since there are countless ways to lay it out wrongly. */
    private static final Pattern PADDING = Pattern.compile(" +|(?<![\\d.])0+(?=\\d)");

    ObservedValue at(SignedCondition claim, int tick) {
        TickCondition condition = claim.condition();
        String key = claim.subject().key();
        GameEnding ending = timeline.ending(tick);
        if (condition instanceof TickCondition.OnBoard board) {
            return ending == GameEnding.NONE ? objects(board, tick) : ObservedValue.of(timeline.lastPlayed());
        }
        if (claim.subject() instanceof FailureSubject.Counter subject) {
            DisplayedCounter counter = subject.counter();
            boolean changes = condition instanceof TickCondition.Change && timeline.shows(counter, tick);
            return changes ? change(counter, tick) : ObservedValue.of(key, counter.in(timeline.frame(tick)));
        }
        if (condition instanceof TickCondition.Status) {
            return ObservedValue.of(
                    key,
                    tick > timeline.lastPlayed()
                            ? timeline.lastPlayed()
                            : timeline.frame(tick).status());
        }
        if (condition instanceof TickCondition.Ended) {
            return ObservedValue.of(key, ending, ending == GameEnding.NONE ? 0 : timeline.lastPlayed());
        }
        if (condition instanceof TickCondition.Music) {
            return ObservedValue.of(key, timeline.music(tick));
        }
        if (condition instanceof TickCondition.Heard heard) {
            return ObservedValue.of(key, heard.sound(), timeline.heard(heard.sound(), mark, tick));
        }
        if (condition instanceof TickCondition.Played played) {
            return ObservedValue.of(key, played.sound(), Collections.frequency(timeline.sounds(tick), played.sound()));
        }
        return condition instanceof TickCondition.SoundsAre
                ? ObservedValue.of(key, timeline.sounds(tick))
                : ObservedValue.of(key, PADDING.matcher(timeline.text(tick)).replaceAll(""));
    }

    private ObservedValue change(DisplayedCounter counter, int tick) {
        return timeline.shows(counter, mark.tick())
                ? ObservedValue.of(counter.key(), timeline.change(counter, mark, tick), timeline.value(counter, tick))
                : ObservedValue.of(counter.key());
    }

    private ObservedValue objects(TickCondition.OnBoard condition, int tick) {
        String sprite = condition.sprite().id();
        List<Shown> actual = timeline.objectsByPlace(condition.sprite(), tick);
        if (!BoardConditionWording.isAboutSquares(condition, game)) {
            return condition instanceof TickCondition.SpriteCount count
                    ? ObservedValue.of(
                            sprite,
                            count.where(),
                            actual.stream().filter(count.where()::fits).count())
                    : nearestToTheMissing(condition, actual);
        }
        if (condition instanceof TickCondition.SpritesInclude) {
            ObjectPattern square = condition.patterns().get(0);
            long there = actual.stream().filter(square::fits).count();
            if (there > 0) {
                return ObservedValue.of(sprite, square, there);
            }
        }
        return ObservedValue.of(
                sprite,
                actual.stream().map(shown -> List.of(shown.x(), shown.y())).toList());
    }

    private ObservedValue nearestToTheMissing(TickCondition.OnBoard condition, List<Shown> actual) {
        var comparator = new ObjectComparator(game);
        var left = UnpairedItems.between(condition.patterns(), actual, ObjectPattern::fits);
        List<Object> facts = new ArrayList<>(List.of(
                condition.sprite().id(), left.missing().size(), left.extra().size()));
        List<Double> measures = new ArrayList<>();
        for (ObjectPattern pattern :
                left.missing().stream().limit(MOST_MEASURED).toList()) {
            facts.add(pattern);
            new ObjectDescriber(pattern, comparator).nearest(left.extra()).ifPresent(shown -> {
                pattern.measures().keySet().forEach(measure -> measures.add(comparator.rounded(measure.in(shown))));
                facts.add(pattern.variant() == null ? "" : shown.pose().variant());
                facts.add(pattern.mirrored() != null && shown.pose().mirrored());
            });
        }
        return new ObservedValue(facts.stream().map(String::valueOf).toList(), measures, comparator.tolerance());
    }
}
