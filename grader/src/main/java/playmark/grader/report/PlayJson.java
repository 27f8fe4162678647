package playmark.grader.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.trace.Fault;
import playmark.stage.Setup;

/** The messages between the play page and its server. */
public final class PlayJson {
    private static final ObjectMapper READER = new ObjectMapper();

    private PlayJson() {}

    /** The game as the renderer reads it, and how this one starts. */
    public static String game(Game game, Setup setup, String solution) {
        return Json.text(json -> {
            json.writeStartObject();
            DisplayJson.gameFields(json, game);
            json.writeNumberField("level", setup.level());
            json.writeNumberField("seed", setup.seed());
            json.writeStringField("solution", solution);
            json.writeEndObject();
        });
    }

    /** The answer to a start or a tick. */
    public static String turn(
            List<Frame> frames, boolean over, @Nullable Fault fault, List<String> printed, @Nullable String saved) {
        return Json.text(json -> {
            json.writeStartObject();
            json.writeArrayFieldStart("frames");
            for (Frame frame : frames) {
                TraceJson.frame(json, frame, true);
            }
            json.writeEndArray();
            json.writeBooleanField("over", over);
            fault(json, fault);
            Json.strings(json, "printed", printed);
            json.writeStringField("saved", saved);
            json.writeEndObject();
        });
    }

    private static void fault(JsonGenerator json, @Nullable Fault fault) throws IOException {
        if (fault == null) {
            json.writeNullField("fault");
            return;
        }
        json.writeObjectFieldStart("fault");
        json.writeNumberField("tick", fault.tick());
        json.writeStringField("reason", fault.reason());
        Json.strings(json, "stack", fault.stack());
        json.writeEndObject();
    }

    /** The answer to a quit. */
    public static String saved(@Nullable String file) {
        return Json.text(json -> {
            json.writeStartObject();
            json.writeStringField("saved", file);
            json.writeEndObject();
        });
    }

    /** The keys in a request for a tick, or nothing if it is no such request. */
    public static Optional<List<String>> pressed(byte[] request) {
        JsonNode pressed;
        try {
            pressed = READER.readTree(request).path("pressed");
        } catch (IOException malformed) {
            return Optional.empty();
        }
        List<String> keys = new ArrayList<>();
        pressed.forEach(key -> keys.add(key.asText()));
        return pressed.isArray() ? Optional.of(keys) : Optional.empty();
    }
}
