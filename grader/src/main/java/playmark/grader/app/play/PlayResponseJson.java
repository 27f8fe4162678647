package playmark.grader.app.play;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.feedback.report.RendererJson;
import playmark.grader.sandbox.worker.LiveTickOutcome;

/** What the play page is told by its server. */
final class PlayResponseJson {
    private PlayResponseJson() {}

    /** The game as the renderer reads it, and how this one starts. */
    static String game(MatchSetup match, LevelChooser levels) {
        return AsciiJsonWriter.of(RendererJson.game(match.game())
                .put("level", match.setup().level())
                .put("seed", levels.seed())
                .put("solution", match.solution())
                .putPOJO("options", match.setup().options())
                .putPOJO("levelFiles", levels.levels())
                .put("chosenLevel", levels.level())
                .put("uploadedLevel", levels.isUploaded())
                .put("largestLevel", LevelChooser.LARGEST_LEVEL));
    }

    /**
     * The answer to a start, a join or ticks.
     *
     * @param before the last frame of this game that the page was sent, if any
     */
    static String turn(
            Game.Board board,
            @Nullable Frame before,
            List<LiveTickOutcome> turns,
            @Nullable String hint,
            @Nullable String saved) {
        LiveTickOutcome last = turns.get(turns.size() - 1);
        List<Frame> frames =
                turns.stream().flatMap(turn -> turn.frames().stream()).toList();
        return AsciiJsonWriter.text(json -> {
            json.writeStartObject();
            json.writeObjectField("frames", RendererJson.replay(board, before, frames));
            json.writeStringField("hint", hint);
            json.writeBooleanField("over", last.over());
            fault(json, last.fault());
            json.writeObjectField(
                    "printed", turns.stream().flatMap(PlayResponseJson::printed).toList());
            json.writeStringField("saved", saved);
            json.writeEndObject();
        });
    }

    private static Stream<ObjectNode> printed(LiveTickOutcome turn) {
        ReplayFault fault = turn.fault();
        int tick = turn.frames().stream().map(Frame::tick).findFirst().orElse(fault == null ? 0 : fault.tick());
        return turn.printed().stream()
                .map(line -> AsciiJsonWriter.object().put("tick", tick).put("text", line));
    }

    private static void fault(JsonGenerator json, @Nullable ReplayFault fault) throws IOException {
        if (fault == null) {
            json.writeNullField("fault");
            return;
        }
        json.writeObjectFieldStart("fault");
        json.writeNumberField("tick", fault.tick());
        json.writeStringField("reason", fault.reason());
        AsciiJsonWriter.strings(json, "stack", fault.stack().describe());
        json.writeEndObject();
    }

    /** The answer to all that a page asks once another has joined. */
    static String takenOver() {
        return AsciiJsonWriter.of(Map.of("takenOver", true));
    }

    /** The answer to a quit. */
    static String saved(@Nullable String file) {
        return AsciiJsonWriter.of(Collections.singletonMap("saved", file));
    }

    /** The answer to a choice of level or of options: why it is refused, or null if it is not. */
    static String refusal(@Nullable String reason) {
        return AsciiJsonWriter.of(Collections.singletonMap("refusal", reason));
    }
}
