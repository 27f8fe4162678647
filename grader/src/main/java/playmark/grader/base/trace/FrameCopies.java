package playmark.grader.base.trace;

import java.util.List;
import playmark.engine.Frame;
import playmark.stage.Shown;

/** Makes a frame that differs from another in one thing. */
public final class FrameCopies {
    private FrameCopies() {}

    public static Frame withObjects(Frame frame, List<Shown> objects) {
        return copy(frame, frame.tick(), objects);
    }

    static Frame onTick(Frame frame, int tick) {
        return copy(frame, tick, frame.objects());
    }

    private static Frame copy(Frame frame, int tick, List<Shown> objects) {
        return new Frame(
                tick,
                frame.init(),
                frame.status(),
                frame.score(),
                frame.lives(),
                frame.level(),
                frame.text(),
                frame.sounds(),
                objects,
                frame.panel());
    }
}
