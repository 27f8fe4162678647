package playmark.grader.page;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.feedback.Finding;
import playmark.grader.report.DisplayJson;

/** The frames that a page carries. Folded failures share a number of ticks, so that many of them stay light. */
final class Replays {
    private static final int OPEN_TICKS = 1600;
    private static final int SHARED_TICKS = 2000;
    private static final int FEWEST_TICKS = 16;

    private final long count;

    Replays(List<Finding> findings) {
        count = findings.stream().filter(Replays::hasFrames).count();
    }

    private static boolean hasFrames(Finding finding) {
        return !finding.expected().isEmpty() || !finding.actual().isEmpty();
    }

    boolean any() {
        return count > 0;
    }

    static String game(Game game) {
        return inScript(DisplayJson.game(game));
    }

    /** One replay, or none for a finding without frames. */
    List<Map<String, Object>> of(Finding finding, boolean open) {
        if (!hasFrames(finding)) {
            return List.of();
        }
        int end = Stream.concat(finding.expected().stream(), finding.actual().stream())
                .mapToInt(Frame::tick)
                .max()
                .orElse(0);
        int ticks = open ? OPEN_TICKS : (int) Math.max(FEWEST_TICKS, SHARED_TICKS / count);
        // What led up to the failure matters more than what came of it.
        int first = Math.max(0, Math.min(end, finding.tick() + ticks / 4) - ticks);
        int last = Math.min(end, first + ticks);
        String keys = finding.inputs().stream()
                .limit(last)
                .skip(first)
                .map(input -> String.join(" + ", input.pressed()))
                .collect(Collectors.joining("\n"));
        return List.of(Map.of(
                "tick", finding.tick(),
                "subject", finding.subject(),
                "first", first,
                "end", end,
                "keys", keys,
                "expected", frames(finding.expected(), first, last),
                "actual", frames(finding.actual(), first, last)));
    }

    /** A game that ended before {@code from} keeps its last frame. */
    private static String frames(List<Frame> frames, int from, int to) {
        int start = frames.isEmpty()
                ? 0
                : Math.min(from, frames.get(frames.size() - 1).tick());
        return inScript(DisplayJson.replay(frames.stream()
                .filter(frame -> frame.tick() >= start && frame.tick() <= to)
                .toList()));
    }

    /** Entities are not read inside a script element, and only a {@code <} can begin what ends one. */
    private static String inScript(String json) {
        return json.replace("<", "\\u003c");
    }
}
