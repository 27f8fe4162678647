package playmark.grader.sandbox.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.GameController;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;
import playmark.stage.Panel;

/** Collects one replay's frames, and refuses any that would make the trace huge. */
final class FrameRecorder {
    private static final int MOST_OBJECTS = 5_000;
    private static final int MOST_SOUNDS = 1_000;
    private static final int MOST_SPRITES = 1_000;
    private static final int MOST_GAUGES = 50;
    private static final int LONGEST_TEXT = 1_000;
    private static final int LONGEST_NAME = 100;

    private final List<Frame> frames = new ArrayList<>();
    private final @Nullable SkeletonCallLog log;
    private Map<String, Set<String>> drawnBy = Map.of();

    FrameRecorder(@Nullable SkeletonCallLog log) {
        this.log = log;
    }

    /** Lets a probe, if this is one, hear what the world does. */
    void listen(GameController controller, IntSupplier tick) {
        if (log != null) {
            log.follow(tick);
            controller.setWitness(log);
        }
    }

    /** Takes the controller's live map of sprites to classes. It holds no student object. */
    void follow(Map<String, Set<String>> live) {
        drawnBy = live;
    }

    void add(Frame frame) {
        // Code that swallowed its stop and returned has not finished its tick.
        WorkMeter.stopped().ifPresent(stop -> {
            throw stop;
        });
        limit(
                frame.objects().size(),
                MOST_OBJECTS,
                "Your world shows %,d objects, and the limit is %,d. Are old ones removed from the screen?");
        limit(frame.sounds().size(), MOST_SOUNDS, "Your world played %,d sounds in one tick, and the limit is %,d.");
        limit(frame.text().length(), LONGEST_TEXT, "Your status line has %,d characters, and the limit is %,d.");
        limit(drawnBy.size(), MOST_SPRITES, "Your world has shown %,d different sprites, and the limit is %,d.");
        for (String sound : frame.sounds()) {
            limit(sound.length(), LONGEST_NAME, "A sound's name has %,d characters, and the limit is %,d.");
        }
        for (String sprite : drawnBy.keySet()) {
            limit(sprite.length(), LONGEST_NAME, "A sprite's name has %,d characters, and the limit is %,d.");
        }
        checkNames(frame);
        frames.add(frame);
        if (log != null) {
            log.collectPrinted();
        }
    }

    /** Gauges and tracks are named by the game, but a student can make up others. */
    private static void checkNames(Frame frame) {
        Panel panel = frame.panel();
        limit(panel.values().size(), MOST_GAUGES, "Your world shows %,d different gauges, and the limit is %,d.");
        limit(panel.music().length(), LONGEST_NAME, "A track's name has %,d characters, and the limit is %,d.");
        for (String gauge : panel.values().keySet()) {
            limit(gauge.length(), LONGEST_NAME, "A gauge's name has %,d characters, and the limit is %,d.");
        }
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
            throw new TooLargeException(String.format(Locale.ROOT, reason, size, most));
        }
    }

    /** A frame was refused, for the reason in the message. */
    static final class TooLargeException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TooLargeException(String reason) {
            super(reason);
        }
    }
}
