package playmark.grader.feedback;

import java.util.ArrayList;
import java.util.List;
import playmark.engine.Frame;

/** Finds the tick that shows a failure best. A scenario often looks only some ticks after things went wrong. */
public final class Divergence {
    private final String subject;
    private final List<Frame> expected;
    private final List<Frame> actual;

    private Divergence(String subject, List<Frame> expected, List<Frame> actual) {
        this.subject = subject;
        this.expected = byTick(expected);
        this.actual = byTick(actual);
    }

    /**
     * For a number or a status, the tick on which it last parted from the reference's. For a sprite, the failure's own
     * tick if its objects differ then, and otherwise the clearest tick of their last difference.
     */
    public static int tellingTick(String subject, List<Frame> expected, List<Frame> actual, int tick) {
        return expected.isEmpty() || actual.isEmpty() ? tick : new Divergence(subject, expected, actual).find(tick);
    }

    private int find(int tick) {
        boolean objects = !List.of("score", "lives", "level", "status").contains(subject);
        int last = tick;
        while (last >= 0 && differences(last) == 0) {
            last--;
        }
        if (last < 0 || (objects && last == tick)) {
            return tick;
        }
        // Acting a tick early or late may be allowed and makes many differences, so the fewest are the clearest.
        int best = last;
        for (int at = last; at >= 0 && differences(at) > 0; at--) {
            best = differences(at) <= differences(best) ? at : best;
        }
        return best;
    }

    private int differences(int tick) {
        List<String> missing = facts(expected.get(Math.min(tick, expected.size() - 1)));
        int extra = 0;
        for (String fact : facts(actual.get(Math.min(tick, actual.size() - 1)))) {
            extra += missing.remove(fact) ? 0 : 1;
        }
        return missing.size() + extra;
    }

    private List<String> facts(Frame frame) {
        return new ArrayList<>(
                switch (subject) {
                    case "score" -> List.of(Integer.toString(frame.score()));
                    case "lives" -> List.of(Integer.toString(frame.lives()));
                    case "level" -> List.of(Integer.toString(frame.level()));
                    case "status" -> List.of(frame.status().name());
                    default ->
                        frame.objects().stream()
                                .filter(shown -> shown.sprite().equals(subject))
                                .map(shown -> shown.x() + " " + shown.y())
                                .toList();
                });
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
