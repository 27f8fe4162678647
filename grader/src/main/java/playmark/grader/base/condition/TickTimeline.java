package playmark.grader.base.condition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** A trace as conditions see it: one state for each finished tick, which stays as it was once the game has ended. */
public final class TickTimeline {
    public static final Comparator<Shown> BY_PLACE =
            Comparator.comparingDouble(Shown::x).thenComparingDouble(Shown::y);

    private final List<Frame> ticks = new ArrayList<>();
    private final Map<String, List<Integer>> heardBefore = new HashMap<>();
    /** The objects of each sprite on the screen that was asked about last, which most ticks share with the one before. */
    private final Map<String, List<Shown>> bySprite = new HashMap<>();

    private List<Shown> lastScreen = List.of();
    private final int lastTrusted;
    private GameEnding ending = GameEnding.NONE;
    private int framesRead;

    /** An empty one, which will be no evidence of any tick after {@code lastTrusted}. */
    public TickTimeline(int lastTrusted) {
        this.lastTrusted = lastTrusted;
    }

    /** Takes all of a game's frames so far, and reads those that are new. */
    public void catchUp(List<Frame> frames) {
        while (framesRead < frames.size() && ending == GameEnding.NONE) {
            Frame first = frames.get(framesRead);
            boolean rebuilds = first.status() != GameStatus.CONTINUE_GAME && !first.endsGame();
            Frame last = rebuilds && framesRead + 1 < frames.size() ? frames.get(framesRead + 1) : first;
            // A frame that is missing or out of place ends the evidence.
            boolean inPlace = first.tick() == ticks.size() && first.init() == ticks.isEmpty();
            if (!inPlace || (rebuilds && !(last.init() && last.tick() == first.tick()))) {
                return;
            }
            framesRead += rebuilds ? 2 : 1;
            ticks.add(rebuilds ? merge(first, last) : first);
            ending = GameEnding.in(last);
        }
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
        return Math.min(lastTrusted, ending == GameEnding.NONE ? lastPlayed() : Integer.MAX_VALUE);
    }

    public int lastPlayed() {
        return ticks.size() - 1;
    }

    public GameEnding ending(int tick) {
        return tick >= lastPlayed() ? ending : GameEnding.NONE;
    }

    public int value(DisplayedCounter counter, int tick) {
        return counter.in(frame(tick)).orElseThrow();
    }

    /** Whether a counter has a value yet. The start counts as tick 0. */
    public boolean shows(DisplayedCounter counter, int tick) {
        return counter.in(frame(Math.max(0, tick))).isPresent();
    }

    public String music(int tick) {
        return frame(tick).panel().music();
    }

    public long change(DisplayedCounter counter, BaselineTick mark, int tick) {
        return (long) value(counter, tick) - value(counter, Math.max(0, mark.tick()));
    }

    public @Nullable GameStatus status(int tick) {
        return tick > lastPlayed() ? null : frame(tick).status();
    }

    public String text(int tick) {
        return frame(tick).text();
    }

    public List<String> sounds(int tick) {
        return tick > lastPlayed() ? List.of() : frame(tick).sounds();
    }

    public int heard(String sound, BaselineTick mark, int tick) {
        List<Integer> before = heardBefore.computeIfAbsent(sound, unused -> new ArrayList<>(List.of(0)));
        for (int uncounted = before.size() - 1; uncounted < ticks.size(); uncounted++) {
            before.add(before.get(uncounted) + Collections.frequency(sounds(uncounted), sound));
        }
        return before.get(Math.min(tick, lastPlayed()) + 1) - before.get(Math.min(mark.tick(), lastPlayed()) + 1);
    }

    /** A sprite's objects, on a tick on which the game goes on. */
    @SuppressWarnings("ReferenceEquality") // Frames between which nothing moved share one list.
    List<Shown> objects(SpriteName sprite, int tick) {
        List<Shown> screen = frame(tick).objects();
        if (screen != lastScreen) {
            lastScreen = screen;
            bySprite.clear();
        }
        return bySprite.computeIfAbsent(
                sprite.id(),
                id -> screen.stream().filter(shown -> shown.sprite().equals(id)).toList());
    }

    /** The same in an order that does not depend on the one in which a solution makes them. */
    public List<Shown> objectsByPlace(SpriteName sprite, int tick) {
        List<Shown> objects = new ArrayList<>(objects(sprite, tick));
        objects.sort(BY_PLACE);
        return objects;
    }

    /** The state after a tick, which is that of the last tick played once the game has ended. */
    public Frame frame(int tick) {
        return ticks.get(Math.min(tick, lastPlayed()));
    }
}
