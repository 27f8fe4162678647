package playmark.grader.feedback.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import playmark.engine.Frame;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

/** A trace as JSON Lines. */
public final class TraceJsonWriter {
    private TraceJsonWriter() {}

    /** One frame, on one line. */
    public static String line(Frame frame) {
        ObjectNode json = AsciiJsonWriter.object()
                .put("tick", frame.tick())
                .put("init", frame.init())
                .put("status", frame.status().name())
                .put("score", frame.score())
                .put("lives", frame.lives())
                .put("level", frame.level())
                .put("text", frame.text())
                .putPOJO("sounds", frame.sounds())
                .putPOJO(
                        "objects",
                        frame.objects().stream().map(TraceJsonWriter::object).toList());
        Panel panel = frame.panel();
        if (!panel.equals(Panel.EMPTY)) {
            json.putPOJO("values", panel.values()).put("music", panel.music()).put("outcome", panel.outcome());
        }
        return AsciiJsonWriter.of(json);
    }

    private static ObjectNode object(Shown shown) {
        ObjectNode json = AsciiJsonWriter.object()
                .put("sprite", shown.sprite())
                .putRawValue("x", number(shown.x()))
                .putRawValue("y", number(shown.y()));
        Pose pose = shown.pose();
        if (!pose.equals(Pose.SQUARE)) {
            json.putRawValue("width", number(pose.width()))
                    .putRawValue("height", number(pose.height()))
                    .putRawValue("angle", number(pose.angle()))
                    .put("mirrored", pose.mirrored())
                    .put("variant", pose.variant());
        }
        return json;
    }

    private static RawValue number(double value) {
        return new RawValue(Shown.coordinate(value));
    }
}
