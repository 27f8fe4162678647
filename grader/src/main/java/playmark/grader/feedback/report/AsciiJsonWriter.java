package playmark.grader.feedback.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes JSON in plain ASCII, so that no console's encoding or student's text can damage it. */
public final class AsciiJsonWriter {
    private static final JsonMapper MAPPER =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private AsciiJsonWriter() {}

    /** Writes one value. */
    public interface Content {
        void write(JsonGenerator json) throws IOException;
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** A tree, a record, a map or a text, on one line. */
    public static String of(Object value) {
        return text(json -> json.writeObject(value));
    }

    public static String text(Content content) {
        var text = new StringWriter();
        try (JsonGenerator json = MAPPER.createGenerator(text)) {
            content.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static void strings(JsonGenerator json, String field, List<String> values) throws IOException {
        json.writeArrayFieldStart(field);
        for (String value : values) {
            json.writeString(value);
        }
        json.writeEndArray();
    }

    /** Writes a number that is already spelt out. */
    static void number(JsonGenerator json, String field, String digits) throws IOException {
        json.writeFieldName(field);
        json.writeNumber(digits);
    }
}
