package playmark.grader.app.play;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collections;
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
                .put("largestLevel", LevelChooser.LARGEST_LEVEL));
    }

    /**
     * The answer to a start or to ticks.
     *
     * @param before the last frame of this game that the page was sent, if any
     */
    static String turn(Game.Board board, @Nullable Frame before, LiveTickOutcome turn, @Nullable String saved) {
        return AsciiJsonWriter.text(json -> {
            json.writeStartObject();
            json.writeObjectField("frames", RendererJson.replay(board, before, turn.frames()));
            json.writeBooleanField("over", turn.over());
            fault(json, turn.fault());
            json.writeObjectField("printed", turn.printed());
            json.writeStringField("saved", saved);
            json.writeEndObject();
        });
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

    /** The answer to a quit. */
    static String saved(@Nullable String file) {
        return AsciiJsonWriter.of(Collections.singletonMap("saved", file));
    }

    /** The answer to a choice of level or of options: why it is refused, or null if it is not. */
    static String refusal(@Nullable String reason) {
        return AsciiJsonWriter.of(Collections.singletonMap("refusal", reason));
    }
}
