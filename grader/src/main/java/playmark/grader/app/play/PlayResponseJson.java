package playmark.grader.app.play;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.feedback.report.RendererJson;
import playmark.stage.Setup;

/** What the play page is told by its server. */
public final class PlayResponseJson {
    private PlayResponseJson() {}

    /**
     * The levels that a player may choose from.
     *
     * @param largest the size in bytes that a file from elsewhere may have
     */
    public record Levels(List<String> files, String chosen, int largest) {}

    /** The game as the renderer reads it, and how this one starts. */
    public static String game(Game game, Setup setup, String solution, Levels levels) {
        return AsciiJsonWriter.text(json -> {
            json.writeStartObject();
            RendererJson.gameFields(json, game);
            json.writeNumberField("level", setup.level());
            json.writeNumberField("seed", setup.seed());
            json.writeStringField("solution", solution);
            json.writeObjectFieldStart("options");
            for (Map.Entry<String, String> option : setup.options().entrySet()) {
                json.writeStringField(option.getKey(), option.getValue());
            }
            json.writeEndObject();
            AsciiJsonWriter.strings(json, "levelFiles", levels.files());
            json.writeStringField("chosenLevel", levels.chosen());
            json.writeNumberField("largestLevel", levels.largest());
            json.writeEndObject();
        });
    }

    /**
     * The answer to a start or to ticks.
     *
     * @param before the last frame of this game that the page was sent, if any
     */
    public static String turn(
            Game.Board board,
            @Nullable Frame before,
            List<Frame> frames,
            boolean over,
            @Nullable ReplayFault fault,
            List<String> printed,
            @Nullable String saved) {
        return AsciiJsonWriter.text(json -> {
            json.writeStartObject();
            json.writeFieldName("frames");
            RendererJson.changes(json, board, before, frames);
            json.writeBooleanField("over", over);
            fault(json, fault);
            AsciiJsonWriter.strings(json, "printed", printed);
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
    public static String saved(@Nullable String file) {
        return field("saved", file);
    }

    /** The answer to a choice of level or of options: why it is refused, or null if it is not. */
    public static String refusal(@Nullable String reason) {
        return field("refusal", reason);
    }

    private static String field(String name, @Nullable String value) {
        return AsciiJsonWriter.text(json -> {
            json.writeStartObject();
            json.writeStringField(name, value);
            json.writeEndObject();
        });
    }
}
