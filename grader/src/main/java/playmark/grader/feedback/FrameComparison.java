package playmark.grader.feedback;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/**
 * The student's frames beside the reference's, up to the tick of a failure.
 *
 * @param expected empty if the reference's frames are not known
 */
public record FrameComparison(List<Frame> expected, List<Frame> actual, int tick) {
    /** The state after a tick, which stays as it was once the game has ended. */
    public static Optional<Frame> after(List<Frame> frames, int tick) {
        // A tick has at least one frame, so a whole trace has none of this tick before this index.
        int at = Math.min(tick, frames.size() - 1);
        while (at + 1 < frames.size() && frames.get(at + 1).tick() <= tick) {
            at++;
        }
        return at < 0 ? Optional.empty() : Optional.of(frames.get(at));
    }

    /** The same, but for a tick that ends a life or a level, the state before the new start. */
    public static Optional<Frame> beforeRestart(List<Frame> frames, int tick) {
        return after(frames, tick)
                .flatMap(last -> frames.stream()
                        .skip(last.tick())
                        .filter(frame -> frame.tick() == last.tick())
                        .findFirst());
    }

    /** One sprite's objects after a tick. */
    public static List<Shown> objects(List<Frame> frames, SpriteName sprite, int tick) {
        return after(frames, tick).map(Frame::objects).orElse(List.of()).stream()
                .filter(shown -> shown.sprite().equals(sprite.id()))
                .toList();
    }

    /** The first tick after this one on which the student's game shows such an object. */
    public OptionalInt laterShown(Predicate<Shown> wanted) {
        return actual.stream()
                .filter(frame -> frame.tick() > tick && frame.objects().stream().anyMatch(wanted))
                .mapToInt(Frame::tick)
                .findFirst();
    }

    /** Whether both games got as far as the tick. */
    public boolean bothReachTheTick() {
        return Stream.of(expected, actual)
                .allMatch(frames -> after(frames, tick).map(Frame::tick).equals(Optional.of(tick)));
    }

    /** The first tick, up to this one, on which the games differ in anything that a report compares. */
    public OptionalInt firstDifference(Game game) {
        var comparator = new ObjectComparator(game);
        int shared = Math.min(expected.size(), actual.size());
        for (int at = 0;
                at < shared && Math.min(expected.get(at).tick(), actual.get(at).tick()) <= tick;
                at++) {
            Frame due = expected.get(at);
            Frame yours = actual.get(at);
            // Pairing objects off is dear, and on most ticks nothing moves.
            boolean still = at > 0
                    && due.objects().equals(expected.get(at - 1).objects())
                    && yours.objects().equals(actual.get(at - 1).objects());
            if (!values(due).equals(values(yours))
                    || (!still
                            && comparator
                                            .compare(due.objects(), yours.objects())
                                            .size()
                                    > 0)) {
                return OptionalInt.of(Math.min(due.tick(), yours.tick()));
            }
        }
        return Stream.of(expected, actual)
                .filter(longer -> shared > 0 && longer.size() > shared)
                .mapToInt(longer -> longer.get(shared).tick())
                .filter(alone -> alone <= tick)
                .findFirst();
    }

    private static List<Object> values(Frame frame) {
        return List.of(
                frame.tick(),
                frame.init(),
                frame.status(),
                frame.score(),
                frame.lives(),
                frame.level(),
                frame.text(),
                frame.sounds().stream().sorted().toList(),
                frame.panel());
    }

    /** How to read a subject off a frame, if it is one value. A gauge that is not shown has none, and nor has silence. */
    public static Optional<Function<Frame, Optional<?>>> reading(Game game, FailureSubject subject) {
        if (subject instanceof FailureSubject.Counter number) {
            return Optional.of(
                    frame -> number.counter().in(frame).stream().boxed().findFirst());
        }
        if (subject == Single.STATUS) {
            return Optional.of(frame -> Optional.of(frame.status()));
        }
        if (subject == Single.MUSIC) {
            return Optional.of(frame -> Optional.of(frame.panel().music()).filter(track -> !track.isEmpty()));
        }
        return subject == Single.ENDED && !game.board().grid()
                ? Optional.of(frame -> Optional.of(GameEnding.in(frame)))
                : Optional.empty();
    }

    /** The tick since which something has differed from the reference without a break, or else the failure's. */
    public int onset(Function<Frame, ?> view) {
        IntUnaryOperator differs =
                at -> after(expected, at).map(view).equals(after(actual, at).map(view)) ? 0 : 1;
        return expected.isEmpty() || differs.applyAsInt(tick) == 0 ? tick : clearest(differs);
    }

    /**
     * The same comparison at the tick that shows a failure best, since a scenario often looks only some ticks after
     * things went wrong. For one value, that is the tick on which it last parted from the reference's. The same for a
     * sprite that moves freely, where one wrong step spoils all that follow. For a sprite on a grid, it is the failure's
     * own tick if its objects differ then, and otherwise the clearest tick of their last difference.
     */
    public FrameComparison atTellingTick(Game game, FailureSubject subject) {
        return expected.isEmpty() || actual.isEmpty()
                ? this
                : new FrameComparison(expected, actual, tellingTick(game, subject));
    }

    private int tellingTick(Game game, FailureSubject subject) {
        if (subject instanceof FailureSubject.Sprite sprite) {
            var comparator = new ObjectComparator(game);
            boolean misplaced = apart(sprite.name(), tick, comparator::together) > 0;
            if (game.board().grid()) {
                return misplaced ? tick : clearest(at -> apart(sprite.name(), at, comparator::together));
            }
            // A look that has been wrong all along must not hide the tick on which a place went wrong.
            return clearest(
                    at -> Math.min(1, apart(sprite.name(), at, misplaced ? comparator::together : comparator::alike)));
        }
        BiFunction<List<Frame>, Integer, Optional<Frame>> state =
                subject == Single.STATUS ? FrameComparison::beforeRestart : FrameComparison::after;
        return reading(game, subject)
                .map(value -> clearest(at -> state.apply(expected, at)
                                .flatMap(value)
                                .equals(state.apply(actual, at).flatMap(value))
                        ? 0
                        : 1))
                .orElse(tick);
    }

    /** Of the last run of ticks with differences, the earliest with the fewest. */
    private int clearest(IntUnaryOperator differences) {
        int best = tick;
        int fewest = Integer.MAX_VALUE;
        for (int at = tick; at >= 0; at--) {
            int count = differences.applyAsInt(at);
            if (count == 0 && fewest < Integer.MAX_VALUE) {
                break;
            }
            // Acting a tick early or late may be allowed and makes many differences, so the fewest are the clearest.
            if (count > 0 && count <= fewest) {
                best = at;
                fewest = count;
            }
        }
        return best;
    }

    private int apart(SpriteName sprite, int at, BiPredicate<Shown, Shown> same) {
        return UnpairedItems.between(objects(expected, sprite, at), objects(actual, sprite, at), same)
                .size();
    }
}
