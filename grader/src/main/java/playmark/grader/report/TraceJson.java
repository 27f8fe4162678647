package playmark.grader.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import playmark.engine.Frame;
import playmark.stage.Shown;

/** A trace as JSON Lines. */
public final class TraceJson {
    private TraceJson() {}

    /** One frame, on one line. */
    public static String line(Frame frame) {
        return Json.text(json -> frame(json, frame, false));
    }

    static void frame(JsonGenerator json, Frame frame, boolean withIds) throws IOException {
        json.writeStartObject();
        json.writeNumberField("tick", frame.tick());
        json.writeBooleanField("init", frame.init());
        json.writeStringField("status", frame.status().name());
        json.writeNumberField("score", frame.score());
        json.writeNumberField("lives", frame.lives());
        json.writeNumberField("level", frame.level());
        json.writeStringField("text", frame.text());
        Json.strings(json, "sounds", frame.sounds());
        json.writeArrayFieldStart("objects");
        for (Shown shown : frame.objects()) {
            json.writeStartObject();
            if (withIds) {
                json.writeNumberField("id", shown.id());
            }
            json.writeStringField("sprite", shown.sprite());
            Json.number(json, "x", Shown.coordinate(shown.x()));
            Json.number(json, "y", Shown.coordinate(shown.y()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
