package playmark.grader.feedback.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import playmark.engine.Frame;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

/** A trace as JSON Lines. */
public final class TraceJsonWriter {
    private TraceJsonWriter() {}

    /** One frame, on one line. */
    public static String line(Frame frame) {
        return AsciiJsonWriter.text(json -> frame(json, frame));
    }

    private static void frame(JsonGenerator json, Frame frame) throws IOException {
        json.writeStartObject();
        json.writeNumberField("tick", frame.tick());
        json.writeBooleanField("init", frame.init());
        json.writeStringField("status", frame.status().name());
        json.writeNumberField("score", frame.score());
        json.writeNumberField("lives", frame.lives());
        json.writeNumberField("level", frame.level());
        json.writeStringField("text", frame.text());
        AsciiJsonWriter.strings(json, "sounds", frame.sounds());
        json.writeArrayFieldStart("objects");
        for (Shown shown : frame.objects()) {
            json.writeStartObject();
            json.writeStringField("sprite", shown.sprite());
            AsciiJsonWriter.number(json, "x", Shown.coordinate(shown.x()));
            AsciiJsonWriter.number(json, "y", Shown.coordinate(shown.y()));
            pose(json, shown.pose());
            json.writeEndObject();
        }
        json.writeEndArray();
        panel(json, frame.panel());
        json.writeEndObject();
    }

    private static void pose(JsonGenerator json, Pose pose) throws IOException {
        if (!pose.equals(Pose.SQUARE)) {
            AsciiJsonWriter.number(json, "width", Shown.coordinate(pose.width()));
            AsciiJsonWriter.number(json, "height", Shown.coordinate(pose.height()));
            AsciiJsonWriter.number(json, "angle", Shown.coordinate(pose.angle()));
            json.writeBooleanField("mirrored", pose.mirrored());
            json.writeStringField("variant", pose.variant());
        }
    }

    private static void panel(JsonGenerator json, Panel panel) throws IOException {
        if (!panel.equals(Panel.EMPTY)) {
            json.writeObjectFieldStart("values");
            for (Map.Entry<String, Integer> gauge : panel.values().entrySet()) {
                json.writeNumberField(gauge.getKey(), gauge.getValue());
            }
            json.writeEndObject();
            json.writeStringField("music", panel.music());
            json.writeStringField("outcome", panel.outcome());
        }
    }
}
