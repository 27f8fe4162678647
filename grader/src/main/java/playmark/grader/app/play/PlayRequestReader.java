package playmark.grader.app.play;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.app.web.RequestRefusedException;
import playmark.stage.Input;

/** Reads what the play page asks of its server, and refuses a body that is no such request. */
final class PlayRequestReader {
    private static final int MOST_TICKS = 16;
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .build();

    private PlayRequestReader() {}

    record Start(Map<String, String> options) {
        Start {
            options = options == null ? Map.of() : Map.copyOf(options);
        }
    }

    /** A choice of level: a file's bytes, or with none, the levels folder's file of that name. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Level(String name, byte @Nullable [] base64) {}

    /** A run of ticks. What is pressed or clicked belongs to the first. */
    record Ticks(
            List<String> pressed,
            List<String> held,
            @Nullable Pointer pointer,
            Integer ticks) {
        Ticks {
            pressed = List.copyOf(pressed);
            held = held == null ? List.of() : List.copyOf(held);
            ticks = ticks == null ? 1 : ticks;
        }

        Input input() {
            return new Input(
                    pressed, held, pointer == null ? null : new Input.Pointer(pointer.x, pointer.y, pointer.clicked));
        }

        private boolean fit(Game game) {
            return ticks >= 1
                    && ticks <= MOST_TICKS
                    && game.keys().containsAll(pressed)
                    && game.keys().containsAll(held)
                    && (pointer == null || pointer.isOn(game.board()));
        }
    }

    record Pointer(Double x, Double y, boolean clicked) {
        private boolean isOn(Game.Board board) {
            return x != null && y != null && x >= 0 && x <= board.width() && y >= 0 && y <= board.height();
        }
    }

    static Start start(byte[] body) {
        return read(body, Start.class, any -> true, "A start needs an object, which may have 'options'.");
    }

    static Level level(byte[] body) {
        return read(body, Level.class, level -> level.name != null, "A level needs a 'name', and its bytes in Base64.");
    }

    static Ticks ticks(byte[] body, Game game) {
        String needs = "A tick needs 'pressed', a list of keys from " + game.keys() + ". It may have 'held', a"
                + " 'pointer' on the board, and from 1 to " + MOST_TICKS + " 'ticks'.";
        return read(body, Ticks.class, ticks -> ticks.fit(game), needs);
    }

    private static <T> T read(byte[] body, Class<T> type, Predicate<T> valid, String needs) {
        try {
            return Optional.ofNullable(JSON.readValue(body, type))
                    .filter(valid)
                    .orElseThrow(() -> new RequestRefusedException(400, needs));
        } catch (IOException malformed) {
            throw new RequestRefusedException(400, needs);
        }
    }
}
