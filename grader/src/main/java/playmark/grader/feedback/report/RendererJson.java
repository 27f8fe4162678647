package playmark.grader.feedback.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.skeleton.GameStatus;
import playmark.stage.Panel;
import playmark.stage.Shown;

/** What {@code renderer.js} reads. It holds students' text, so a page must escape it like any other value. */
public final class RendererJson {
    /** What a replay's first frame is a change from. The decoder starts from the same one. */
    private static final Frame BLANK =
            new Frame(-1, false, GameStatus.CONTINUE_GAME, 0, 0, 0, "", List.of(), List.of());

    private RendererJson() {}

    /** A game's id, title, board, sprites (lowest first), gauges and keys. */
    public static String game(Game game) {
        return AsciiJsonWriter.text(json -> {
            json.writeStartObject();
            gameFields(json, game);
            json.writeEndObject();
        });
    }

    public static void gameFields(JsonGenerator json, Game game) throws IOException {
        json.writeStringField("id", game.id());
        json.writeStringField("title", game.title());
        json.writeObjectFieldStart("board");
        json.writeNumberField("width", game.board().width());
        json.writeNumberField("height", game.board().height());
        json.writeNumberField("ticksPerSecond", game.board().ticksPerSecond());
        json.writeBooleanField("grid", game.board().grid());
        json.writeNumberField("tolerance", game.board().tolerance());
        json.writeEndObject();
        json.writeArrayFieldStart("sprites");
        for (Game.Look look : game.sprites()) {
            json.writeStartObject();
            json.writeStringField("id", look.id());
            json.writeStringField("symbol", String.valueOf(look.symbol()));
            json.writeStringField("label", look.label());
            if (look.decoration()) {
                json.writeBooleanField("decoration", true);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("gauges");
        for (Game.Dial gauge : game.gauges()) {
            json.writeStartObject();
            json.writeStringField("id", gauge.id());
            json.writeStringField("label", gauge.label());
            json.writeEndObject();
        }
        json.writeEndArray();
        AsciiJsonWriter.strings(json, "keys", game.keys());
    }

    /** Frames as changes, each from the one before, for {@code Renderer.decode}. They may start at any tick. */
    public static String replay(Game.Board board, List<Frame> frames) {
        return AsciiJsonWriter.text(json -> changes(json, board, null, frames));
    }

    /** The first change is from {@code earlier}, which the decoder has already been given, if there is one. */
    public static void changes(JsonGenerator json, Game.Board board, @Nullable Frame earlier, List<Frame> frames)
            throws IOException {
        List<String> sprites = frames.stream()
                .flatMap(frame -> frame.objects().stream())
                .map(Shown::sprite)
                .distinct()
                .toList();
        var objects = new FrameChangesJson(board, sprites);
        json.writeStartObject();
        AsciiJsonWriter.strings(json, "sprites", sprites);
        json.writeArrayFieldStart("changes");
        Frame before = earlier == null ? BLANK : earlier;
        for (Frame frame : frames) {
            json.writeStartObject();
            fields(json, before, frame);
            text(json, before.text(), frame.text());
            panel(json, before.panel(), frame.panel());
            objects.write(json, before.objects(), frame.objects());
            json.writeEndObject();
            before = frame;
        }
        json.writeEndArray();
        json.writeEndObject();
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
            AsciiJsonWriter.strings(json, "sounds", frame.sounds());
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

    private static void panel(JsonGenerator json, Panel before, Panel panel) throws IOException {
        if (!panel.values().equals(before.values())) {
            json.writeObjectFieldStart("values");
            Set<String> gauges = new TreeSet<>(before.values().keySet());
            gauges.addAll(panel.values().keySet());
            for (String gauge : gauges) {
                Integer value = panel.values().get(gauge);
                if (!Objects.equals(value, before.values().get(gauge))) {
                    json.writeObjectField(gauge, value);
                }
            }
            json.writeEndObject();
        }
        if (!panel.music().equals(before.music())) {
            json.writeStringField("music", panel.music());
        }
        if (!panel.outcome().equals(before.outcome())) {
            json.writeStringField("outcome", panel.outcome());
        }
    }
}
