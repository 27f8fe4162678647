package playmark.grader.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** What {@code renderer.js} reads. It holds students' text, so a page must escape it like any other value. */
public final class DisplayJson {
    /** What a replay's first frame is a change from. The decoder starts from the same one. */
    private static final Frame BLANK =
            new Frame(-1, false, GameStatus.CONTINUE_GAME, 0, 0, 0, "", List.of(), List.of());

    private DisplayJson() {}

    /** A game's id, title, board, sprites (lowest first) and keys. */
    public static String game(Game game) {
        return Json.text(json -> {
            json.writeStartObject();
            gameFields(json, game);
            json.writeEndObject();
        });
    }

    static void gameFields(JsonGenerator json, Game game) throws IOException {
        json.writeStringField("id", game.id());
        json.writeStringField("title", game.title());
        json.writeObjectFieldStart("board");
        json.writeNumberField("width", game.board().width());
        json.writeNumberField("height", game.board().height());
        json.writeNumberField("ticksPerSecond", game.board().ticksPerSecond());
        json.writeEndObject();
        json.writeArrayFieldStart("sprites");
        for (Game.Look look : game.sprites()) {
            json.writeStartObject();
            json.writeStringField("id", look.id());
            json.writeStringField("symbol", String.valueOf(look.symbol()));
            json.writeStringField("label", look.label());
            json.writeEndObject();
        }
        json.writeEndArray();
        Json.strings(json, "keys", game.keys());
    }

    /** Frames as changes, each from the one before, for {@code Renderer.decode}. They may start at any tick. */
    public static String replay(List<Frame> frames) {
        List<String> sprites = frames.stream()
                .flatMap(frame -> frame.objects().stream())
                .map(Shown::sprite)
                .distinct()
                .toList();
        return Json.text(json -> {
            json.writeStartObject();
            Json.strings(json, "sprites", sprites);
            json.writeArrayFieldStart("changes");
            Frame before = BLANK;
            for (Frame frame : frames) {
                json.writeStartObject();
                fields(json, before, frame);
                text(json, before.text(), frame.text());
                placed(json, before, frame, sprites);
                removed(json, before, frame);
                json.writeEndObject();
                before = frame;
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private static void fields(JsonGenerator json, Frame before, Frame frame) throws IOException {
        unless(json, "tick", frame.tick(), before.tick() + 1);
        unless(json, "score", frame.score(), before.score());
        unless(json, "lives", frame.lives(), before.lives());
        unless(json, "level", frame.level(), before.level());
        if (frame.init()) {
            json.writeBooleanField("init", true);
        }
        if (frame.status() != GameStatus.CONTINUE_GAME) {
            json.writeStringField("status", frame.status().name());
        }
        if (!frame.sounds().isEmpty()) {
            Json.strings(json, "sounds", frame.sounds());
        }
    }

    private static void unless(JsonGenerator json, String field, int value, int implied) throws IOException {
        if (value != implied) {
            json.writeNumberField(field, value);
        }
    }

    /** A status line tends to change on every tick, but only near its end. */
    private static void text(JsonGenerator json, String before, String text) throws IOException {
        if (text.equals(before)) {
            return;
        }
        int kept = 0;
        while (kept < Math.min(before.length(), text.length()) && before.charAt(kept) == text.charAt(kept)) {
            kept++;
        }
        json.writeArrayFieldStart("t");
        json.writeNumber(kept);
        json.writeString(text.substring(kept));
        json.writeEndArray();
    }

    private static void placed(JsonGenerator json, Frame before, Frame frame, List<String> sprites) throws IOException {
        Set<Shown> old = new HashSet<>(before.objects());
        List<Shown> placed =
                frame.objects().stream().filter(shown -> !old.contains(shown)).toList();
        if (placed.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("put");
        for (Shown shown : placed) {
            json.writeStartArray();
            json.writeNumber(shown.id());
            json.writeNumber(sprites.indexOf(shown.sprite()));
            coordinate(json, shown.x());
            coordinate(json, shown.y());
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private static void coordinate(JsonGenerator json, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumber(Shown.coordinate(value));
        } else {
            json.writeNull();
        }
    }

    private static void removed(JsonGenerator json, Frame before, Frame frame) throws IOException {
        Set<Integer> present = frame.objects().stream().map(Shown::id).collect(Collectors.toSet());
        int[] gone = before.objects().stream()
                .mapToInt(Shown::id)
                .filter(id -> !present.contains(id))
                .toArray();
        if (gone.length > 0) {
            json.writeFieldName("drop");
            json.writeArray(gone, 0, gone.length);
        }
    }
}
