package playmark.grader.feedback.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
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
    public static ObjectNode game(Game game) {
        ObjectNode json = AsciiJsonWriter.object().put("id", game.id()).put("title", game.title());
        ArrayNode sprites = json.putPOJO("board", game.board()).putArray("sprites");
        for (Game.Look look : game.sprites()) {
            ObjectNode sprite = sprites.addObject()
                    .put("id", look.id())
                    .put("symbol", String.valueOf(look.symbol()))
                    .put("label", look.label());
            unless(sprite, "decoration", look.decoration(), false);
        }
        ArrayNode gauges = json.putArray("gauges");
        game.gauges().forEach(gauge -> gauges.addObject().put("id", gauge.id()).put("label", gauge.label()));
        return json.putPOJO("keys", game.keys());
    }

    /**
     * Frames as changes, each from the one before, for {@code Renderer.decode}. They may start at any tick.
     *
     * @param earlier the frame before the first, if the decoder has already been given one
     */
    public static ObjectNode replay(Game.Board board, @Nullable Frame earlier, List<Frame> frames) {
        List<String> sprites = frames.stream()
                .flatMap(frame -> frame.objects().stream())
                .map(Shown::sprite)
                .distinct()
                .toList();
        var objects = new ObjectChangesJson(board, sprites);
        ObjectNode json = AsciiJsonWriter.object().putPOJO("sprites", sprites);
        ArrayNode changes = json.putArray("changes");
        Frame before = earlier == null ? BLANK : earlier;
        for (Frame frame : frames) {
            ObjectNode change = changes.addObject();
            fields(change, before, frame);
            text(change, before.text(), frame.text());
            panel(change, before.panel(), frame.panel());
            objects.write(change, before.objects(), frame.objects());
            before = frame;
        }
        return json;
    }

    private static void fields(ObjectNode json, Frame before, Frame frame) {
        unless(json, "tick", frame.tick(), before.tick() + 1);
        unless(json, "score", frame.score(), before.score());
        unless(json, "lives", frame.lives(), before.lives());
        unless(json, "level", frame.level(), before.level());
        unless(json, "init", frame.init(), false);
        unless(json, "status", frame.status().name(), GameStatus.CONTINUE_GAME.name());
        unless(json, "sounds", frame.sounds(), List.of());
    }

    private static <T> void unless(ObjectNode json, String field, @Nullable T value, @Nullable T implied) {
        if (!Objects.equals(value, implied)) {
            json.putPOJO(field, value);
        }
    }

    /** A status line tends to change on every tick, but only near its end. */
    private static void text(ObjectNode json, String before, String text) {
        int kept = Arrays.mismatch(before.toCharArray(), text.toCharArray());
        if (kept >= 0) {
            json.putArray("t").add(kept).add(text.substring(kept));
        }
    }

    private static void panel(ObjectNode json, Panel before, Panel panel) {
        if (!panel.values().equals(before.values())) {
            ObjectNode values = json.putObject("values");
            Set<String> gauges = new TreeSet<>(before.values().keySet());
            gauges.addAll(panel.values().keySet());
            gauges.forEach(gauge -> unless(
                    values, gauge, panel.values().get(gauge), before.values().get(gauge)));
        }
        unless(json, "music", panel.music(), before.music());
        unless(json, "outcome", panel.outcome(), before.outcome());
    }
}
