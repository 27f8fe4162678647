package playmark.grader.feedback.html;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.feedback.report.RendererJson;
import playmark.stage.Input;
import playmark.stage.Shown;

/** The frames that a page carries. Folded failures share a number of ticks, so that many of them stay light. */
final class ReplayFramesModel {
    private static final int OPEN_TICKS = 1600;
    private static final int SHARED_TICKS = 2000;
    private static final int FEWEST_TICKS = 16;

    /** On a free board much moves on every tick, so a tick weighs more. */
    private static final int OPEN_FREE_TICKS = 900;

    /** Stands for the input of the tick before, which a held key or a resting pointer repeats for long. */
    private static final String DITTO = "^";

    private final Game game;

    private final long count;

    ReplayFramesModel(Game game, List<ExplainedFailure> findings) {
        this.game = game;

        count = findings.stream().filter(ReplayFramesModel::hasFrames).count();
    }

    private static boolean hasFrames(ExplainedFailure finding) {
        return !finding.expected().isEmpty() || !finding.actual().isEmpty();
    }

    boolean any() {
        return count > 0;
    }

    static String game(Game game) {
        return inScript(RendererJson.game(game));
    }

    /** One replay, or none for a finding without frames. */
    List<Map<String, Object>> of(ExplainedFailure finding, boolean open) {
        if (!hasFrames(finding)) {
            return List.of();
        }
        int end = Stream.concat(finding.expected().stream(), finding.actual().stream())
                .mapToInt(Frame::tick)
                .max()
                .orElse(0);
        int ticks = open
                ? (game.board().grid() ? OPEN_TICKS : OPEN_FREE_TICKS)
                : (int) Math.max(FEWEST_TICKS, SHARED_TICKS / count);
        // What led up to the failure matters more than what came of it.
        int first = Math.max(0, Math.min(end, finding.tick() + ticks / 4) - ticks);
        int last = Math.min(end, first + ticks);
        List<String> inputs = finding.inputs().stream()
                .limit(last)
                .skip(first)
                .map(ReplayFramesModel::words)
                .toList();
        String keys = IntStream.range(0, inputs.size())
                .mapToObj(at -> !game.board().grid() && at > 0 && inputs.get(at).equals(inputs.get(at - 1))
                        ? DITTO
                        : inputs.get(at))
                .collect(Collectors.joining("\n"));
        int telling = finding.atTellingTick(game).tick();
        List<Integer> earlier = earlier(finding, telling, first);
        return List.of(Map.of(
                "tick", finding.tick(),
                "telling", telling,
                "subject", finding.subject().key(),
                "first", first,
                "earlier", earlier.toString(),
                "end", end,
                "keys", keys,
                "expected", frames(finding.expected(), earlier, first, last),
                "actual", frames(finding.actual(), earlier, first, last)));
    }

    /** The ticks before {@code first} that the player can jump to, each with the one before it. */
    private List<Integer> earlier(ExplainedFailure finding, int telling, int first) {
        OptionalInt parted = new FrameComparison(finding.expected(), finding.actual(), first - 1).firstDifference(game);
        return IntStream.concat(parted.stream(), IntStream.of(telling))
                .flatMap(tick -> IntStream.of(tick - 1, tick))
                .filter(tick -> tick >= 0 && tick < first)
                .distinct()
                .boxed()
                .toList();
    }

    /** The keys that were pressed, and then whatever else the hands did, each after a semicolon. */
    private static String words(Input input) {
        var words = new StringBuilder(String.join(" + ", input.pressed()));
        if (!input.held().isEmpty()) {
            words.append(";holding ").append(String.join(" + ", input.held()));
        }
        Input.Pointer at = input.pointer();
        if (at != null) {
            words.append(at.clicked() ? ";click" : ";pointer")
                    .append(" at (" + Shown.coordinate(at.x()) + ", " + Shown.coordinate(at.y()) + ")");
        }
        return words.toString();
    }

    /** A game that ended before {@code from} keeps its last frame. */
    private String frames(List<Frame> frames, List<Integer> earlier, int from, int to) {
        int start = frames.isEmpty()
                ? 0
                : Math.min(from, frames.get(frames.size() - 1).tick());
        return inScript(RendererJson.replay(
                game.board(),
                null,
                frames.stream()
                        .filter(frame ->
                                (frame.tick() >= start && frame.tick() <= to) || earlier.contains(frame.tick()))
                        .toList()));
    }

    /** Entities are not read inside a script element, and only a {@code <} can begin what ends one. */
    private static String inScript(Object json) {
        return AsciiJsonWriter.of(json).replace("<", "\\u003c");
    }
}
