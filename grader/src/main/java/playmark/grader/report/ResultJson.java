package playmark.grader.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import playmark.grader.input.Format;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.result.Stamped;
import playmark.stage.Ids;

/** The text of {@code result.json}. */
public final class ResultJson {
    /** The file's name. */
    public static final String FILE_NAME = "result.json";

    static final int FORMAT = 1;

    private ResultJson() {}

    public static String of(Stamped stamped) {
        return Json.text(json -> write(json.useDefaultPrettyPrinter(), stamped.result(), stamped.stamp())) + "\n";
    }

    private static void write(JsonGenerator json, Result result, Stamp stamp) throws IOException {
        json.writeStartObject();
        json.writeNumberField(Format.KEY, FORMAT);
        json.writeStringField("assignment", result.title());
        if (result.milestone() != null) {
            json.writeStringField("milestone", result.milestone());
        }
        json.writeStringField("revision", stamp.revision());
        json.writeStringField("submission", stamp.submission());
        json.writeStringField("status", Ids.of(result.status().name()));
        if (result.status() == Result.Status.GRADER_ERROR) {
            json.writeNullField("score");
        } else {
            Json.number(json, "score", Points.text(result.score()));
        }
        Json.number(json, "maxScore", Points.text(result.maxScore()));
        json.writeStringField("message", result.message());
        Json.strings(json, "notes", result.notes());
        json.writeArrayFieldStart("checks");
        for (Check check : result.checks()) {
            write(json, check);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, Check check) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", check.id());
        json.writeStringField("part", Ids.of(check.part().name()));
        json.writeStringField("rule", check.rule());
        json.writeStringField("title", check.title());
        json.writeBooleanField("hidden", check.hidden());
        json.writeStringField("status", Ids.of(check.status().name()));
        Json.number(json, "score", Points.text(check.score()));
        Json.number(json, "maxScore", Points.text(check.maxScore()));
        json.writeStringField("message", check.message());
        json.writeEndObject();
    }
}
