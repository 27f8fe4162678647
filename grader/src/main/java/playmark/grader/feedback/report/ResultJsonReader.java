package playmark.grader.feedback.report;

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
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;

/** Reads back what {@link ResultJsonWriter} wrote. Fields that it does not know are passed over. */
public final class ResultJsonReader {
    private static final ObjectMapper JSON = new ObjectMapper();

    private ResultJsonReader() {}

    /** Refuses a result of a later format. It reads no further than the format, and lets a damaged file pass. */
    public static void checkFormat(Path file) {
        formatOf(file)
                .ifPresent(format -> FormatVersion.upTo(ResultJsonWriter.FORMAT, format, TextFileReader.name(file), 1));
    }

    private static Optional<String> formatOf(Path file) {
        try (JsonParser json = JSON.createParser(Files.newInputStream(file))) {
            json.nextToken();
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.VALUE_NUMBER_INT && field.equals(FormatVersion.KEY)) {
                    return Optional.of(json.getText());
                }
                json.skipChildren();
            }
            return Optional.empty();
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    public static StoredResult read(Path file) {
        checkFormat(file);
        try {
            JsonNode root = JSON.readTree(TextFileReader.bytes(file, TextFileReader.LARGE_LIMIT));
            List<String> notes = new ArrayList<>();
            root.path("notes").forEach(note -> notes.add(note.asText()));
            List<ScoredCheck> checks = new ArrayList<>();
            root.path("checks").forEach(check -> checks.add(check(check)));
            RawResult.Status status = constant(RawResult.Status.class, root.path("status"));
            return new StoredResult(
                    new RawResult(
                            root.path("assignment").asText(),
                            status,
                            root.path("message").asText(),
                            notes,
                            checks,
                            root.path("milestone").textValue()),
                    new ResultVersions(
                            root.path("submission").asText(),
                            root.path("revision").asText()));
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw new InputException(
                    TextFileReader.name(file), place == null ? 1 : place.getLineNr(), "is not valid JSON");
        } catch (IOException e) {
            throw new InputException(TextFileReader.name(file) + ": " + TextFileReader.reason(e));
        } catch (IllegalArgumentException e) {
            throw new InputException(TextFileReader.name(file), 1, "is not a result of Playmark's");
        }
    }

    private static ScoredCheck check(JsonNode check) {
        return new ScoredCheck(
                check.path("id").asText(),
                constant(RubricPart.class, check.path("part")),
                check.path("rule").asText(),
                check.path("title").asText(),
                check.path("hidden").asBoolean(),
                constant(ScoredCheck.Status.class, check.path("status")),
                check.path("score").asDouble(),
                check.path("maxScore").asDouble(),
                check.path("message").asText());
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonNode id) {
        return Enum.valueOf(type, id.asText().toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
