package playmark.grader.judge;

import java.util.Collections;
import java.util.List;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Mark;
import playmark.grader.scenario.Sketch;
import playmark.stage.Shown;

/** Decides conditions on a timeline, counting changes from one mark. */
record Evidence(Timeline timeline, Mark mark) {
    /** What a search gives when no tick fits. */
    static final int NO_TICK = -1;

    /** The first known tick from {@code first} to {@code last} on which the condition does, or does not, hold. */
    int find(Condition condition, boolean holding, int first, int last) {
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
    int findBreach(Condition condition, int first, int last) {
        boolean beganInPlay = timeline.ending(first - 1) == Ending.NONE;
        int end = Math.min(last, timeline.known());
        for (int tick = first; tick <= end; tick++) {
            Truth truth = truth(condition, tick);
            boolean excused = truth == Truth.UNKNOWN && beganInPlay && timeline.ending(tick) != Ending.NONE;
            if (truth != Truth.FALSE && !excused) {
                return tick;
            }
        }
        return NO_TICK;
    }

    boolean holds(Condition condition, int tick) {
        return truth(condition, tick) == Truth.TRUE;
    }

    private Truth truth(Condition condition, int tick) {
        if (condition instanceof Condition.All all) {
            return combine(all.parts(), Truth.FALSE, tick);
        }
        if (condition instanceof Condition.AnyOf any) {
            return combine(any.parts(), Truth.TRUE, tick);
        }
        if (condition instanceof Condition.Not not) {
            return truth(not.part(), tick).not();
        }
        if (condition instanceof Condition.OnBoard board) {
            return timeline.ending(tick) == Ending.NONE
                    ? Truth.of(onBoard(board, timeline.objects(board.sprite(), tick)))
                    : Truth.UNKNOWN;
        }
        if (condition instanceof Condition.TextMatches text) {
            return matches(text, tick);
        }
        return lacksAGauge(condition, tick) ? Truth.UNKNOWN : Truth.of(plain(condition, tick));
    }

    /** Whether a simple condition is about a gauge that had not been shown when it was needed. */
    boolean lacksAGauge(Condition condition, int tick) {
        return (condition instanceof Condition.Value value && !timeline.shows(value.counter(), tick))
                || (condition instanceof Condition.Change change
                        && !(timeline.shows(change.counter(), mark.tick()) && timeline.shows(change.counter(), tick)));
    }

    private Truth combine(List<Condition> parts, Truth decisive, int tick) {
        Truth result = decisive.not();
        for (Condition part : parts) {
            Truth truth = truth(part, tick);
            if (truth == decisive) {
                return decisive;
            }
            if (truth == Truth.UNKNOWN) {
                result = Truth.UNKNOWN;
            }
        }
        return result;
    }

    private Truth matches(Condition.TextMatches text, int tick) {
        try {
            return Truth.of(text.pattern().matcher(timeline.text(tick)).matches());
        } catch (StackOverflowError e) {
            // A repeated group recurses once a character, and the line's length is the student's choice.
            return Truth.UNKNOWN;
        }
    }

    private static boolean onBoard(Condition.OnBoard condition, List<Shown> actual) {
        if (condition instanceof Condition.SpriteCount count) {
            return count.range()
                    .contains(actual.stream().filter(count.where()::fits).count());
        }
        List<Sketch> sketches = condition.sketches();
        return condition instanceof Condition.SpritesAre
                ? Difference.none(sketches, actual, Sketch::fits)
                : sketches.size() <= actual.size()
                        && Difference.between(sketches, actual, Sketch::fits)
                                .missing()
                                .isEmpty();
    }

    private boolean plain(Condition condition, int tick) {
        if (condition instanceof Condition.Value value) {
            return value.range().contains(timeline.value(value.counter(), tick));
        }
        if (condition instanceof Condition.Change change) {
            return change.range().contains(timeline.change(change.counter(), mark, tick));
        }
        if (condition instanceof Condition.Status status) {
            return status.status() == timeline.status(tick);
        }
        if (condition instanceof Condition.Ended ended) {
            return ended.ending() == timeline.ending(tick);
        }
        if (condition instanceof Condition.Music music) {
            return music.track().equals(timeline.music(tick));
        }
        if (condition instanceof Condition.TextIs text) {
            return timeline.text(tick).equals(text.text());
        }
        if (condition instanceof Condition.TextContains text) {
            return timeline.text(tick).contains(text.text());
        }
        if (condition instanceof Condition.SoundsAre sounds) {
            return Difference.none(sounds.sounds(), timeline.sounds(tick), String::equals);
        }
        if (condition instanceof Condition.Played played) {
            return Collections.frequency(timeline.sounds(tick), played.sound()) >= played.times();
        }
        Condition.Heard heard = (Condition.Heard) condition;
        return heard.range().contains(timeline.heard(heard.sound(), mark, tick));
    }
}
