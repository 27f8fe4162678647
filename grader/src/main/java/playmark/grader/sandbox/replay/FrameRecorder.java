package playmark.grader.sandbox.replay;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.GameController;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;
import playmark.stage.Panel;
import playmark.stage.Witness;

/** Collects one replay's frames, and refuses any that would make the trace huge. */
final class FrameRecorder {
    private static final int MOST_OBJECTS = 5_000;
    private static final int MOST_SOUNDS = 1_000;
    private static final int MOST_SPRITES = 1_000;
    private static final int MOST_GAUGES = 50;
    private static final int LONGEST_TEXT = 1_000;
    private static final int LONGEST_NAME = 100;

    private final List<Frame> frames = new ArrayList<>();
    private final Witness witness;
    private final Runnable afterFrame;
    private Map<String, Set<String>> drawnBy = Map.of();

    FrameRecorder(Witness witness, Runnable afterFrame) {
        this.witness = witness;
        this.afterFrame = afterFrame;
    }

    /** Keeps the controller's live map of sprites to classes, which holds no student object, and gives it the witness. */
    void follow(GameController controller) {
        drawnBy = controller.drawnBy();
        controller.setWitness(witness);
    }

    /** Code that swallowed its stop and returned has not finished its tick. */
    static void throwIfStopped() {
        WorkMeter.stopped().ifPresent(stop -> {
            throw stop;
        });
    }

    void add(Frame frame) {
        throwIfStopped();
        limit(
                frame.objects().size(),
                MOST_OBJECTS,
                "Your world shows %,d objects, and the limit is %,d. Are old ones removed from the screen?");
        limit(frame.sounds().size(), MOST_SOUNDS, "Your world played %,d sounds in one tick, and the limit is %,d.");
        limit(frame.text().length(), LONGEST_TEXT, "Your status line has %,d characters, and the limit is %,d.");
        limit(drawnBy.size(), MOST_SPRITES, "Your world has shown %,d different sprites, and the limit is %,d.");
        limitNames(frame.sounds(), "sound");
        limitNames(drawnBy.keySet(), "sprite");
        checkPanel(frame.panel());
        frames.add(frame);
        afterFrame.run();
    }

    /** Gauges and tracks are named by the game, but a student can make up others. */
    private static void checkPanel(Panel panel) {
        limit(panel.values().size(), MOST_GAUGES, "Your world shows %,d different gauges, and the limit is %,d.");
        limitNames(List.of(panel.music()), "track");
        limitNames(panel.values().keySet(), "gauge");
    }

    private static void limitNames(Collection<String> names, String owner) {
        for (String name : names) {
            if (name.length() > LONGEST_NAME) {
                throw new TooLargeException(
                        name.length(),
                        LONGEST_NAME,
                        "A " + owner + "'s name has %,d characters, and the limit is %,d.");
            }
        }
    }

    /** Those that have not been taken. The list is live. */
    List<Frame> frames() {
        return frames;
    }

    /** Gives the frames so far, and forgets them. */
    ReplayTrace take(@Nullable ReplayFault fault) {
        Map<String, Set<String>> sprites = new TreeMap<>();
        drawnBy.entrySet().stream()
                .filter(entry -> entry.getKey().length() <= LONGEST_NAME)
                .limit(MOST_SPRITES)
                .forEach(entry -> sprites.put(entry.getKey(), new TreeSet<>(entry.getValue())));
        var trace = new ReplayTrace(List.copyOf(frames), fault, sprites);
        frames.clear();
        return trace;
    }

    private static void limit(int size, int most, String reason) {
        if (size > most) {
            throw new TooLargeException(size, most, reason);
        }
    }

    /** A frame was refused, for the reason in the message. */
    static final class TooLargeException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final String sizeAndLimit;

        TooLargeException(int size, int most, String reason) {
            super(String.format(Locale.ROOT, reason, size, most));
            sizeAndLimit = size + "/" + most;
        }
    }
}
