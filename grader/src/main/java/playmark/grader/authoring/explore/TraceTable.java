package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/**
 * A trace as a table: for each finished tick, the value of each subject as a scenario would see it.
 *
 * @param fault what stopped the game early, if anything did
 */
record TraceTable(List<List<Object>> ticks, @Nullable ReplayFault fault) {
    /** A sprite's value once the game has ended. */
    static final Object NO_BOARD = "no board";

    /** A gauge's value before it has one. */
    static final Object NOT_SHOWN = "not shown";

    static TraceTable of(ReplayTrace trace, int length, List<ObservedSubject> subjects, Game game) {
        var timeline = trace.timeline();
        List<List<Object>> ticks = new ArrayList<>();
        for (int tick = 0; tick <= Math.min(length, timeline.known()); tick++) {
            Frame frame = timeline.frame(tick);
            GameEnding ending = timeline.ending(tick);
            boolean still =
                    tick > 0 && frame.objects().equals(timeline.frame(tick - 1).objects());
            List<Object> row = new ArrayList<>(subjects.size());
            for (ObservedSubject subject : subjects) {
                Object before = tick == 0 ? 0 : ticks.get(tick - 1).get(row.size());
                Object value = switch (subject.kind()) {
                    case ENDED -> ending;
                    case LIVES -> frame.lives();
                    case LEVEL -> frame.level();
                    case SCORE -> frame.score();
                    case GAUGE ->
                        Objects.requireNonNullElse(frame.panel().values().get(subject.name()), NOT_SHOWN);
                    case MUSIC ->
                        frame.panel().music().isEmpty()
                                ? "false"
                                : frame.panel().music();
                    case TEXT -> frame.text();
                    case HEARD -> (int) before + Collections.frequency(timeline.sounds(tick), subject.name());
                    case SPRITE ->
                        ending != GameEnding.NONE ? NO_BOARD : still ? before : objects(subject, frame, game);
                };
                row.add(value.equals(before) ? before : value);
            }
            ticks.add(row);
        }
        return new TraceTable(ticks, trace.fault());
    }

    Object value(int tick, int subject) {
        return ticks.get(tick).get(subject);
    }

    /** Whether a scenario that expects one value would accept another. */
    static boolean matches(Object wanted, Object shown) {
        if (wanted instanceof IntegerRange range) {
            return shown instanceof Integer number && range.contains(number);
        }
        if (wanted instanceof SpritePlacements places) {
            return shown instanceof SpritePlacements others && places.matches(others);
        }
        return wanted.equals(shown);
    }

    /** Whether another game went just as this one did, within the tolerance. */
    boolean matches(TraceTable other) {
        return last() == other.last()
                && Objects.equals(fault, other.fault)
                && IntStream.rangeClosed(0, last()).allMatch(tick -> matchesOn(tick, other));
    }

    private boolean matchesOn(int tick, TraceTable other) {
        return IntStream.range(0, ticks.get(tick).size())
                .allMatch(subject -> matches(value(tick, subject), other.value(tick, subject)));
    }

    /** The last tick that was finished, or -1. */
    int last() {
        return ticks.size() - 1;
    }

    /** The first tick that is sure not to finish. A fault that took its worker left no frames, and perhaps no tick. */
    int stopsBy(int end) {
        if (fault == null) {
            return last() + 1;
        }
        return fault.tick() == ReplayFault.UNKNOWN_TICK ? end : Math.max(last() + 1, fault.tick());
    }

    /** Whether the game took its worker with it, which costs seconds each time. */
    boolean wasLost() {
        return fault != null && fault.tick() != 0 && ticks.isEmpty();
    }

    private static Object objects(ObservedSubject sprite, Frame frame, Game game) {
        List<Shown> objects = frame.objects().stream()
                .filter(shown -> shown.sprite().equals(sprite.name()))
                .toList();
        return new SpritePlacements(objects, new ObjectComparator(game));
    }
}
