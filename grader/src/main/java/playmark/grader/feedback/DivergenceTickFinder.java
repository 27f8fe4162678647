package playmark.grader.feedback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.DisplayedCounter;
import playmark.grader.assignment.scenario.GameEnding;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.grader.grading.judge.UnpairedItems;
import playmark.stage.Shown;

/** Finds the tick that shows a failure best. A scenario often looks only some ticks after things went wrong. */
public final class DivergenceTickFinder {
    private final ObjectComparator ruler;
    private final String subject;
    private final List<Frame> expected;
    private final List<Frame> actual;

    private DivergenceTickFinder(Game game, String subject, List<Frame> expected, List<Frame> actual) {
        this.ruler = new ObjectComparator(game);
        this.subject = subject;
        this.expected = byTick(expected);
        this.actual = byTick(actual);
    }

    /**
     * For a number, a status, the music or an outcome, the tick on which it last parted from the reference's. The same
     * for a sprite that moves freely, where one wrong step spoils all that follow. For a sprite on a grid, the failure's
     * own tick if its objects differ then, and otherwise the clearest tick of their last difference.
     */
    public static int tellingTick(Game game, String subject, List<Frame> expected, List<Frame> actual, int tick) {
        return expected.isEmpty() || actual.isEmpty()
                ? tick
                : new DivergenceTickFinder(game, subject, expected, actual).find(tick);
    }

    /** How to read a subject off a frame, in words, if it is one value. */
    public static Optional<Function<Frame, String>> reading(Game game, String subject) {
        return switch (subject) {
            case "status" -> Optional.of(frame -> frame.status().name());
            case "music" -> Optional.of(frame -> orNone(frame.panel().music()));
            case "ended" ->
                game.board().grid()
                        ? Optional.empty()
                        : Optional.of(frame -> GameEnding.in(frame).id());
            default ->
                DisplayedCounter.named(subject, game)
                        .map(counter -> frame -> counter.in(frame).isPresent()
                                ? Integer.toString(counter.in(frame).getAsInt())
                                : "not shown");
        };
    }

    private static String orNone(String name) {
        return name.isEmpty() ? "none" : name;
    }

    private int find(int tick) {
        Function<Frame, String> value = reading(ruler.game(), subject).orElse(null);
        if (value != null) {
            return clearest(tick, at -> value.apply(on(expected, at)).equals(value.apply(on(actual, at))) ? 0 : 1);
        }
        if (ruler.game().board().grid()) {
            return apart(tick, ruler::together) > 0 ? tick : clearest(tick, at -> apart(at, ruler::together));
        }
        // A look that has been wrong all along must not hide the tick on which a place went wrong.
        BiPredicate<Shown, Shown> same = apart(tick, ruler::together) > 0 ? ruler::together : ruler::alike;
        return clearest(tick, at -> Math.min(1, apart(at, same)));
    }

    /** Of the last run of ticks with differences, the earliest with the fewest. */
    private static int clearest(int tick, IntUnaryOperator differences) {
        int last = tick;
        while (last >= 0 && differences.applyAsInt(last) == 0) {
            last--;
        }
        // Acting a tick early or late may be allowed and makes many differences, so the fewest are the clearest.
        int best = tick;
        int fewest = Integer.MAX_VALUE;
        for (int at = last; at >= 0; at--) {
            int count = differences.applyAsInt(at);
            if (count == 0) {
                break;
            }
            if (count <= fewest) {
                best = at;
                fewest = count;
            }
        }
        return best;
    }

    private int apart(int tick, BiPredicate<Shown, Shown> same) {
        return UnpairedItems.between(objects(expected, tick), objects(actual, tick), same)
                .size();
    }

    private List<Shown> objects(List<Frame> frames, int tick) {
        return on(frames, tick).objects().stream()
                .filter(shown -> shown.sprite().equals(subject))
                .toList();
    }

    private static Frame on(List<Frame> frames, int tick) {
        return frames.get(Math.min(tick, frames.size() - 1));
    }

    /** One frame a tick. A tick that ends a life or a level has its own status, and the rest from the new start. */
    private List<Frame> byTick(List<Frame> frames) {
        List<Frame> ticks = new ArrayList<>();
        for (Frame frame : frames) {
            if (frame.tick() >= ticks.size()) {
                ticks.add(frame);
            } else if (!subject.equals("status")) {
                ticks.set(ticks.size() - 1, frame);
            }
        }
        return ticks;
    }
}
