package playmark.grader.report;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playmark.grader.input.Format;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.result.Stamped;

/** Reads back what {@link ResultJson} wrote. Fields that it does not know are passed over. */
public final class ResultReader {
    private static final ObjectMapper JSON = new ObjectMapper();

    private ResultReader() {}

    /** Refuses a result of a later format. It reads no further than the format, and lets a damaged file pass. */
    public static void checkFormat(Path file) {
        formatOf(file).ifPresent(format -> Format.upTo(ResultJson.FORMAT, format, TextFile.name(file), 1));
    }

    private static Optional<String> formatOf(Path file) {
        try (JsonParser json = JSON.createParser(Files.newInputStream(file))) {
            json.nextToken();
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.VALUE_NUMBER_INT && field.equals(Format.KEY)) {
                    return Optional.of(json.getText());
                }
                json.skipChildren();
            }
            return Optional.empty();
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    public static Stamped read(Path file) {
        checkFormat(file);
        try {
            JsonNode root = JSON.readTree(TextFile.bytes(file, TextFile.LARGE_LIMIT));
            List<String> notes = new ArrayList<>();
            root.path("notes").forEach(note -> notes.add(note.asText()));
            List<Check> checks = new ArrayList<>();
            root.path("checks").forEach(check -> checks.add(check(check)));
            Result.Status status = constant(Result.Status.class, root.path("status"));
            return new Stamped(
                    new Result(
                            root.path("assignment").asText(),
                            status,
                            root.path("message").asText(),
                            notes,
                            checks,
                            root.path("milestone").textValue()),
                    new Stamp(
                            root.path("submission").asText(),
                            root.path("revision").asText()));
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw new InputException(TextFile.name(file), place == null ? 1 : place.getLineNr(), "is not valid JSON");
        } catch (IOException e) {
            throw new InputException(TextFile.name(file) + ": " + TextFile.reason(e));
        } catch (IllegalArgumentException e) {
            throw new InputException(TextFile.name(file), 1, "is not a result of Playmark's");
        }
    }

    private static Check check(JsonNode check) {
        return new Check(
                check.path("id").asText(),
                constant(Part.class, check.path("part")),
                check.path("rule").asText(),
                check.path("title").asText(),
                check.path("hidden").asBoolean(),
                constant(Check.Status.class, check.path("status")),
                check.path("score").asDouble(),
                check.path("maxScore").asDouble(),
                check.path("message").asText());
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonNode id) {
        return Enum.valueOf(type, id.asText().toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
