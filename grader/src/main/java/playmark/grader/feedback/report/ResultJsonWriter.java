package playmark.grader.feedback.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;
import playmark.stage.Ids;

/** The text of {@code result.json}. */
public final class ResultJsonWriter {
    /** The file's name. */
    public static final String FILE_NAME = "result.json";

    static final int FORMAT = 1;

    private ResultJsonWriter() {}

    public static String of(StoredResult stamped) {
        return AsciiJsonWriter.text(json -> write(json.useDefaultPrettyPrinter(), stamped.result(), stamped.stamp()))
                + "\n";
    }

    private static void write(JsonGenerator json, RawResult result, ResultVersions stamp) throws IOException {
        json.writeStartObject();
        json.writeNumberField(FormatVersion.KEY, FORMAT);
        json.writeStringField("assignment", result.title());
        if (result.milestone() != null) {
            json.writeStringField("milestone", result.milestone());
        }
        json.writeStringField("revision", stamp.revision());
        json.writeStringField("submission", stamp.submission());
        json.writeStringField("status", Ids.of(result.status().name()));
        if (result.status() == RawResult.Status.GRADER_ERROR) {
            json.writeNullField("score");
        } else {
            AsciiJsonWriter.number(json, "score", PointsMath.text(result.score()));
        }
        AsciiJsonWriter.number(json, "maxScore", PointsMath.text(result.maxScore()));
        json.writeStringField("message", result.message());
        AsciiJsonWriter.strings(json, "notes", result.notes());
        json.writeArrayFieldStart("checks");
        for (ScoredCheck check : result.checks()) {
            write(json, check);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, ScoredCheck check) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", check.id());
        json.writeStringField("part", Ids.of(check.part().name()));
        json.writeStringField("rule", check.rule());
        json.writeStringField("title", check.title());
        json.writeBooleanField("hidden", check.hidden());
        json.writeStringField("status", Ids.of(check.status().name()));
        AsciiJsonWriter.number(json, "score", PointsMath.text(check.score()));
        AsciiJsonWriter.number(json, "maxScore", PointsMath.text(check.maxScore()));
        json.writeStringField("message", check.message());
        json.writeEndObject();
    }
}
