package playmark.grader.base.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playmark.engine.Frame;
import playmark.skeleton.GameStatus;

/**
 * Puts one game's frames on the ticks of another game of the same script. Where a wait took the two of them different
 * times, whatever follows it would otherwise be compared with the wrong moment.
 */
public final class FrameAligner {
    private FrameAligner() {}

    /** Gives the source's frames, stretched or cut to the target's pace. */
    public static List<Frame> align(ReplayScript script, List<Frame> source, List<Frame> target) {
        if (script.waits().isEmpty()) {
            return source;
        }
        int[] shown = sourceTicks(script, ScriptCursor.after(script, source), ScriptCursor.after(script, target));
        Map<Integer, List<Frame>> byTick = source.stream().collect(Collectors.groupingBy(Frame::tick));
        List<Frame> aligned = new ArrayList<>();
        for (int tick = 0; tick < shown.length && byTick.containsKey(shown[tick]); tick++) {
            if (tick > 0 && shown[tick] == shown[tick - 1]) {
                if (!aligned.get(aligned.size() - 1).endsGame()) {
                    aligned.add(unchanged(aligned.get(aligned.size() - 1)));
                }
            } else {
                for (Frame frame : byTick.get(shown[tick])) {
                    aligned.add(FrameCopies.onTick(frame, tick));
                }
            }
        }
        return aligned;
    }

    /** For each of the target's ticks, the source's tick to show. The events that end a wait go together. */
    private static int[] sourceTicks(ReplayScript script, ScriptCursor source, ScriptCursor target) {
        int[] shown = new int[target.asPlayed().inputs().size() + 1];
        for (int planned = 0; planned <= script.inputs().size() && target.tickOf(planned) < shown.length; planned++) {
            shown[target.tickOf(planned)] = source.tickOf(planned);
        }
        for (EventWait wait : target.waitsMet()) {
            int beforeEvent = Math.max(source.tickOf(wait.first()), source.tickOf(wait.last()) - 1);
            for (int tick = target.tickOf(wait.first()) + 1; tick < target.tickOf(wait.last()); tick++) {
                shown[tick] = Math.min(shown[tick], beforeEvent);
            }
        }
        return shown;
    }

    /** The next tick, if nothing happens on it. */
    private static Frame unchanged(Frame frame) {
        return new Frame(
                frame.tick() + 1,
                false,
                GameStatus.CONTINUE_GAME,
                frame.score(),
                frame.lives(),
                frame.level(),
                frame.text(),
                List.of(),
                frame.objects(),
                frame.panel());
    }
}
