package playmark.grader.app.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.stage.Input;

/** Reads what the play page asks of its server. Each method gives nothing for a body that is no such request. */
public final class PlayRequestReader {
    private static final ObjectMapper READER = new ObjectMapper();

    private PlayRequestReader() {}

    /** A run of ticks. What is pressed or clicked belongs to the first. */
    public record Ticks(Input input, int count) {}

    /**
     * A choice of level.
     *
     * @param base64 the file's bytes, or null for the levels folder's file of that name
     */
    public record Level(String name, @Nullable String base64) {}

    /** The options of a request to start. */
    public static Optional<Map<String, String>> options(byte[] body) {
        JsonNode request = read(body);
        JsonNode given = request.path("options");
        Map<String, String> options = new LinkedHashMap<>();
        given.properties()
                .forEach(
                        option -> options.put(option.getKey(), option.getValue().asText()));
        return request.isObject() && (given.isObject() || absent(given)) ? Optional.of(options) : Optional.empty();
    }

    public static Optional<Ticks> ticks(byte[] body) {
        JsonNode request = read(body);
        JsonNode held = request.path("held");
        JsonNode at = request.path("pointer");
        JsonNode count = request.path("ticks");
        if (!request.path("pressed").isArray()
                || !(absent(held) || held.isArray())
                || !(absent(count) || count.isInt())
                || !(absent(at) || (at.path("x").isNumber() && at.path("y").isNumber()))) {
            return Optional.empty();
        }
        Input.Pointer pointer = absent(at)
                ? null
                : new Input.Pointer(
                        at.path("x").asDouble(),
                        at.path("y").asDouble(),
                        at.path("clicked").asBoolean());
        return Optional.of(new Ticks(new Input(words(request.path("pressed")), words(held), pointer), count.asInt(1)));
    }

    public static Optional<Level> level(byte[] body) {
        JsonNode request = read(body);
        return Optional.ofNullable(request.path("name").textValue())
                .map(name -> new Level(name, request.path("base64").textValue()));
    }

    private static JsonNode read(byte[] body) {
        try {
            return READER.readTree(body);
        } catch (IOException malformed) {
            return MissingNode.getInstance();
        }
    }

    private static boolean absent(JsonNode node) {
        return node.isMissingNode() || node.isNull();
    }

    private static List<String> words(JsonNode list) {
        List<String> words = new ArrayList<>();
        list.forEach(word -> words.add(word.asText()));
        return List.copyOf(words);
    }
}
