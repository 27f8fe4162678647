package playmark.grader.feedback.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import playmark.engine.Frame;
import playmark.engine.Game.Look;
import playmark.stage.Shown;

/**
 * The student's frames beside the reference's, up to the tick of a failure.
 *
 * @param expected empty if the reference's frames are not known
 */
record FrameComparison(List<Frame> expected, List<Frame> actual, int tick) {
    /** The state after a tick, which stays as it was once the game has ended. */
    static Optional<Frame> after(List<Frame> frames, int tick) {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (frames.get(i).tick() <= tick) {
                return Optional.of(frames.get(i));
            }
        }
        return Optional.empty();
    }

    /** One sprite's objects after a tick. */
    static List<Shown> objects(List<Frame> frames, Look look, int tick) {
        return after(frames, tick).map(Frame::objects).orElse(List.of()).stream()
                .filter(shown -> shown.sprite().equals(look.id()))
                .toList();
    }

    /** The tick since which something has differed from the reference without a break, or else the failure's. */
    int onset(Function<Frame, Object> view) {
        int onset = tick;
        while (!expected.isEmpty() && onset > 0 && differs(view, onset) && differs(view, onset - 1)) {
            onset--;
        }
        return onset;
    }

    private boolean differs(Function<Frame, Object> view, int at) {
        return !after(expected, at).map(view).equals(after(actual, at).map(view));
    }

    /** A tick as the end of a sentence. */
    static String when(int at) {
        return at == 0 ? "at the start" : "on tick " + at;
    }
}
