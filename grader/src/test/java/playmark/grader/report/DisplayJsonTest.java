package playmark.grader.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import playmark.bugblast.BugBlast;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.display.Renderer;
import playmark.grader.fixtures.Browser;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

class DisplayJsonTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Shown WALL = new Shown(1, "wall", 0, 0);
    private static final List<Frame> FRAMES = List.of(
            frame(7, "Bonus: 10", WALL, new Shown(2, "hero", 1, 1)),
            frame(8, "Bonus: 10", WALL, new Shown(2, "hero", 1, 1)),
            frame(9, "Bonus: 19", new Shown(0, "door", 3, 3), WALL, new Shown(2, "hero", 1.5, 1)),
            new Frame(10, false, GameStatus.PLAYER_DIED, 5, 2, 1, "\uD83D\uDE00", List.of("ouch"), List.of(WALL)),
            new Frame(10, true, GameStatus.CONTINUE_GAME, 5, 2, 1, "\uD83D\uDE01", List.of(), List.of()));

    private static Frame frame(int tick, String text, Shown... objects) {
        return new Frame(tick, false, GameStatus.CONTINUE_GAME, 0, 3, 0, text, List.of(), List.of(objects));
    }

    @Test
    void aReplayHoldsOnlyWhatChanged() throws IOException {
        JsonNode changes = JSON.readTree(DisplayJson.replay(FRAMES)).get("changes");

        assertThat(changes.get(1)).isEmpty();
        assertThat(changes.get(2)).hasToString("{\"t\":[8,\"9\"],\"put\":[[0,2,3,3],[2,1,1.5,1]]}");
        assertThat(changes.get(3).get("drop")).hasToString("[0,2]");
    }

    @Test
    void aPlaceThatIsNoNumberIsStillJson() {
        assertThat(DisplayJson.replay(List.of(frame(0, "", new Shown(0, "hero", Double.NaN, 2)))))
                .contains("[0,0,null,2]");
    }

    @Test
    void aGameListsItsSpritesLowestFirst() throws IOException {
        JsonNode game = JSON.readTree(DisplayJson.game(new BugBlast()));

        assertThat(game.get("board")).hasToString("{\"width\":15,\"height\":15,\"ticksPerSecond\":20}");
        assertThat(game.get("sprites").get(0)).hasToString("{\"id\":\"exit\",\"symbol\":\"e\",\"label\":\"exit\"}");
    }

    @Test
    @Tag("browser")
    void theRendererDecodesEveryFrameAndHasArtForAllThatAGameNames() throws IOException {
        try (var browser = new Browser()) {
            browser.script(Renderer.script());
            String decode = "return JSON.stringify(Renderer.decode(JSON.parse(arguments[0])))";
            JsonNode decoded = JSON.readTree((String) browser.script(decode, DisplayJson.replay(FRAMES)));
            JsonNode whole = JSON.readTree(JSON.writeValueAsString(FRAMES).replace(".0", ""));
            assertThat(decoded).isEqualTo(whole);

            for (Game game : Game.all()) {
                browser.script(game.art());
                assertThat(names(browser, "keys(playmarkArt.sounds)")).hasSameElementsAs(game.sounds());
                assertThat(names(browser, "values(playmarkArt.keys)")).hasSameElementsAs(game.keys());
                assertThat(names(browser, "keys(playmarkArt.sprites)"))
                        .hasSameElementsAs(
                                game.sprites().stream().map(Game.Look::id).toList());
                assertThat(List.of("box", "circle", "diamond", "cross"))
                        .map(shape -> pictureOfMark(browser, game, shape))
                        .doesNotHaveDuplicates();
            }
        }
    }

    private static List<String> names(Browser browser, String call) {
        return ((List<?>) browser.script("return Object." + call))
                .stream().map(String::valueOf).toList();
    }

    private static Object pictureOfMark(Browser browser, Game game, String shape) {
        String draw = """
                const canvas = document.createElement("canvas");
                const view = Renderer.view(canvas, JSON.parse(arguments[0]), playmarkArt);
                view.draw(Renderer.decode(JSON.parse(arguments[1]))[0], { marks: [arguments[2]] });
                return canvas.toDataURL();""";
        return browser.script(
                draw, DisplayJson.game(game), DisplayJson.replay(FRAMES), Map.of("id", 2, "shape", shape));
    }
}
