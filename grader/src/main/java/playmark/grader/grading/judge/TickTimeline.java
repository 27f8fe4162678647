package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game.Look;
import playmark.grader.assignment.scenario.BaselineTick;
import playmark.grader.assignment.scenario.DisplayedCounter;
import playmark.grader.assignment.scenario.GameEnding;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** A trace as conditions see it: one state for each finished tick, which stays as it was once the game has ended. */
public final class TickTimeline {
    private final List<Frame> ticks;
    private final Map<String, int[]> heardBefore = new HashMap<>();
    private final GameEnding ending;
    private final int known;

    public TickTimeline(ReplayTrace trace) {
        List<Frame> frames = trace.frames();
        ticks = new ArrayList<>(frames.size());
        GameEnding reached = GameEnding.NONE;
        int next = 0;
        while (next < frames.size() && reached == GameEnding.NONE) {
            Frame first = frames.get(next++);
            boolean rebuilds = first.status() != GameStatus.CONTINUE_GAME && !first.endsGame();
            Frame last = rebuilds && next < frames.size() ? frames.get(next++) : first;
            // A frame that is missing or out of place ends the evidence.
            boolean inPlace = first.tick() == ticks.size() && first.init() == ticks.isEmpty();
            if (!inPlace || (rebuilds && !(last.init() && last.tick() == first.tick()))) {
                break;
            }
            ticks.add(rebuilds ? merge(first, last) : first);
            reached = GameEnding.in(last);
        }
        ending = reached;
        int finished = reached == GameEnding.NONE ? ticks.size() - 1 : Integer.MAX_VALUE;
        ReplayFault fault = trace.fault();
        known = fault == null ? finished : Math.min(finished, fault.tick() - 1);
    }

    private static Frame merge(Frame move, Frame init) {
        List<String> sounds = new ArrayList<>(move.sounds());
        sounds.addAll(init.sounds());
        return new Frame(
                move.tick(),
                false,
                move.status(),
                init.score(),
                init.lives(),
                init.level(),
                move.text(),
                sounds,
                init.objects(),
                init.panel());
    }

    /** The last tick that there is evidence for: -1 if none, and beyond any scenario if the game ended well. */
    public int known() {
        return known;
    }

    int lastPlayed() {
        return ticks.size() - 1;
    }

    public GameEnding ending(int tick) {
        return tick >= lastPlayed() ? ending : GameEnding.NONE;
    }

    int value(DisplayedCounter counter, int tick) {
        return counter.in(frame(tick)).orElseThrow();
    }

    /** Whether a counter has a value yet. The start counts as tick 0. */
    boolean shows(DisplayedCounter counter, int tick) {
        return counter.in(frame(Math.max(0, tick))).isPresent();
    }

    String music(int tick) {
        return frame(tick).panel().music();
    }

    long change(DisplayedCounter counter, BaselineTick mark, int tick) {
        return (long) value(counter, tick) - value(counter, Math.max(0, mark.tick()));
    }

    @Nullable
    GameStatus status(int tick) {
        return tick > lastPlayed() ? null : frame(tick).status();
    }

    String text(int tick) {
        return frame(tick).text();
    }

    public List<String> sounds(int tick) {
        return tick > lastPlayed() ? List.of() : frame(tick).sounds();
    }

    int heard(String sound, BaselineTick mark, int tick) {
        int[] before = heardBefore.computeIfAbsent(sound, this::runningCount);
        return before[Math.min(tick, lastPlayed()) + 1] - before[Math.min(mark.tick(), lastPlayed()) + 1];
    }

    /** A sprite's objects, on a tick on which the game goes on. */
    List<Shown> objects(Look sprite, int tick) {
        List<Shown> objects = new ArrayList<>();
        for (Shown shown : frame(tick).objects()) {
            if (shown.sprite().equals(sprite.id())) {
                objects.add(shown);
            }
        }
        return objects;
    }

    /** The same in an order that does not depend on the one in which a solution makes them. */
    List<Shown> objectsByPlace(Look sprite, int tick) {
        List<Shown> objects = objects(sprite, tick);
        objects.sort(ObjectComparator.BY_PLACE);
        return objects;
    }

    /** The state after a tick, which is that of the last tick played once the game has ended. */
    public Frame frame(int tick) {
        return ticks.get(Math.min(tick, lastPlayed()));
    }

    private int[] runningCount(String sound) {
        int[] before = new int[ticks.size() + 1];
        for (int tick = 0; tick < ticks.size(); tick++) {
            before[tick + 1] = before[tick] + Collections.frequency(sounds(tick), sound);
        }
        return before;
    }
}
