package playmark.grader.base.condition;

import java.util.Collections;
import java.util.List;
import playmark.stage.Shown;

/** Decides conditions on a timeline, counting changes from one mark. */
public record ConditionEvaluator(TickTimeline timeline, BaselineTick mark) {
    /** What a search gives when no tick fits. */
    public static final int NO_TICK = -1;

    /** The first known tick from {@code first} to {@code last} on which the condition does, or does not, hold. */
    public int find(TickCondition condition, boolean holding, int first, int last) {
        int end = Math.min(last, timeline.known());
        for (int tick = first; tick <= end; tick++) {
            if (holds(condition, tick) == holding) {
                return tick;
            }
        }
        return NO_TICK;
    }

    /**
     * The first known tick that fails a {@code never}: the condition holds, or is not known to be false. The game's end
     * may take the board away during the span, but if it had gone before, nothing was seen at all.
     */
    public int findBreach(TickCondition condition, int first, int last) {
        boolean beganInPlay = timeline.ending(first - 1) == GameEnding.NONE;
        int end = Math.min(last, timeline.known());
        for (int tick = first; tick <= end; tick++) {
            ConditionVerdict truth = truth(condition, tick);
            boolean excused =
                    truth == ConditionVerdict.UNKNOWN && beganInPlay && timeline.ending(tick) != GameEnding.NONE;
            if (truth != ConditionVerdict.FALSE && !excused) {
                return tick;
            }
        }
        return NO_TICK;
    }

    public boolean holds(TickCondition condition, int tick) {
        return truth(condition, tick) == ConditionVerdict.TRUE;
    }

    private ConditionVerdict truth(TickCondition condition, int tick) {
        if (condition instanceof TickCondition.All all) {
            return combine(all.parts(), ConditionVerdict.FALSE, tick);
        }
        if (condition instanceof TickCondition.AnyOf any) {
            return combine(any.parts(), ConditionVerdict.TRUE, tick);
        }
        if (condition instanceof TickCondition.Not not) {
            return truth(not.part(), tick).not();
        }
        if (condition instanceof TickCondition.OnBoard board) {
            return timeline.ending(tick) == GameEnding.NONE
                    ? ConditionVerdict.of(onBoard(board, timeline.objects(board.sprite(), tick)))
                    : ConditionVerdict.UNKNOWN;
        }
        if (condition instanceof TickCondition.TextMatches text) {
            return matches(text, tick);
        }
        return lacksAGauge(condition, tick) ? ConditionVerdict.UNKNOWN : ConditionVerdict.of(plain(condition, tick));
    }

    /** Whether a simple condition is about a gauge that had not been shown when it was needed. */
    public boolean lacksAGauge(TickCondition condition, int tick) {
        return (condition instanceof TickCondition.Value value && !timeline.shows(value.counter(), tick))
                || (condition instanceof TickCondition.Change change
                        && !(timeline.shows(change.counter(), mark.tick()) && timeline.shows(change.counter(), tick)));
    }

    private ConditionVerdict combine(List<TickCondition> parts, ConditionVerdict decisive, int tick) {
        ConditionVerdict result = decisive.not();
        for (TickCondition part : parts) {
            ConditionVerdict truth = truth(part, tick);
            if (truth == decisive) {
                return decisive;
            }
            if (truth == ConditionVerdict.UNKNOWN) {
                result = ConditionVerdict.UNKNOWN;
            }
        }
        return result;
    }

    private ConditionVerdict matches(TickCondition.TextMatches text, int tick) {
        try {
            return ConditionVerdict.of(
                    text.pattern().matcher(timeline.text(tick)).matches());
        } catch (StackOverflowError e) {
            // A repeated group recurses once a character, and the line's length is the student's choice.
            return ConditionVerdict.UNKNOWN;
        }
    }

    private static boolean onBoard(TickCondition.OnBoard condition, List<Shown> actual) {
        if (condition instanceof TickCondition.SpriteCount count) {
            return count.range()
                    .contains(actual.stream().filter(count.where()::fits).count());
        }
        List<ObjectPattern> patterns = condition.patterns();
        return condition instanceof TickCondition.SpritesAre
                ? UnpairedItems.none(patterns, actual, ObjectPattern::fits)
                : patterns.size() <= actual.size()
                        && UnpairedItems.between(patterns, actual, ObjectPattern::fits)
                                .missing()
                                .isEmpty();
    }

    private boolean plain(TickCondition condition, int tick) {
        if (condition instanceof TickCondition.Value value) {
            return value.range().contains(timeline.value(value.counter(), tick));
        }
        if (condition instanceof TickCondition.Change change) {
            return change.range().contains(timeline.change(change.counter(), mark, tick));
        }
        if (condition instanceof TickCondition.Status status) {
            return status.status() == timeline.status(tick);
        }
        if (condition instanceof TickCondition.Ended ended) {
            return ended.ending() == timeline.ending(tick);
        }
        if (condition instanceof TickCondition.Music music) {
            return music.track().equals(timeline.music(tick));
        }
        if (condition instanceof TickCondition.TextIs text) {
            return timeline.text(tick).equals(text.text());
        }
        if (condition instanceof TickCondition.TextContains text) {
            return timeline.text(tick).contains(text.text());
        }
        if (condition instanceof TickCondition.SoundsAre sounds) {
            return UnpairedItems.none(sounds.sounds(), timeline.sounds(tick), String::equals);
        }
        if (condition instanceof TickCondition.Played played) {
            return Collections.frequency(timeline.sounds(tick), played.sound()) >= played.times();
        }
        TickCondition.Heard heard = (TickCondition.Heard) condition;
        return heard.range().contains(timeline.heard(heard.sound(), mark, tick));
    }
}
