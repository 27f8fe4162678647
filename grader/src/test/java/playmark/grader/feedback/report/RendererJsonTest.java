package playmark.grader.feedback.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import playmark.bugblast.BugBlast;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.feedback.renderer.RendererScript;
import playmark.grader.fixtures.Browser;
import playmark.skeleton.GameStatus;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

class RendererJsonTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Game.Board GRID = Game.Board.grid(15, 15, 20);
    private static final Game.Board FREE = Game.Board.free(300, 150, 60, 0.01);
    private static final Shown WALL = new Shown(1, "wall", 0, 0);
    private static final List<Frame> FRAMES = List.of(
            frame(7, "Bonus: 10", WALL, new Shown(2, "hero", 1, 1)),
            frame(8, "Bonus: 10", WALL, new Shown(2, "hero", 1, 1)),
            frame(9, "Bonus: 19", new Shown(0, "door", 3, 3), WALL, new Shown(2, "hero", 1.5, 1)),
            new Frame(10, false, GameStatus.PLAYER_DIED, 5, 2, 1, "\uD83D\uDE00", List.of("ouch"), List.of(WALL)),
            new Frame(10, true, GameStatus.CONTINUE_GAME, 5, 2, 1, "\uD83D\uDE01", List.of(), List.of()));

    private static final Pose TURNED = new Pose(4, 2.5, 90, true, "red");
    private static final List<Frame> FREE_FRAMES = List.of(
            frame(0, new Panel(Map.of("time", 9), "theme", ""), new Shown(0, "ball", 1, 2, TURNED)),
            frame(1, new Panel(Map.of("time", 9, "ammo", 3), "theme", ""), new Shown(0, "ball", 1.25, 2, TURNED)),
            frame(2, new Panel(Map.of("ammo", 3), "", "won"), new Shown(0, "ball", 1.25, 2, Pose.SQUARE)));

    private static Frame frame(int tick, Panel panel, Shown shown) {
        return new Frame(tick, false, GameStatus.CONTINUE_GAME, 0, 0, 0, "", List.of(), List.of(shown), panel);
    }

    private static Frame frame(int tick, String text, Shown... objects) {
        return new Frame(tick, false, GameStatus.CONTINUE_GAME, 0, 3, 0, text, List.of(), List.of(objects));
    }

    @Test
    void aReplayHoldsOnlyWhatChanged() throws IOException {
        JsonNode changes = JSON.readTree(replay(GRID, FRAMES)).get("changes");

        assertThat(changes.get(1)).isEmpty();
        assertThat(changes.get(2)).hasToString("{\"t\":[8,\"9\"],\"put\":[[0,2,3,3],[2,1,1.5,1]]}");
        assertThat(changes.get(3).get("drop")).hasToString("[0,2]");
    }

    @Test
    void aPoseAndAGaugeAreSentOnlyWhenTheyChange() throws IOException {
        assertThat(JSON.readTree(replay(FREE, FREE_FRAMES)).get("changes"))
                .map(change -> change.toString().replace('"', '\''))
                .containsExactly(
                        "{'values':{'time':9},'music':'theme','put':[[0,0,1,2,4,2.5,90,'red',true]]}",
                        "{'values':{'ammo':3},'put':[[0,0,1.25,2]]}",
                        "{'values':{'time':null},'music':'','outcome':'won','put':[[0,0,1.25,2,1,1]]}");
    }

    @Test
    void numbersAreRoundedToATenthOfTheTolerance() {
        assertThat(replay(FREE, List.of(frame(0, "", new Shown(0, "ball", 10 / 3.0, 1e-12)))))
                .contains("[0,0,3.333,0,1,1]");
    }

    @Test
    void aPlaceThatIsNoNumberIsStillJson() {
        assertThat(replay(GRID, List.of(frame(0, "", new Shown(0, "hero", Double.NaN, 2)))))
                .contains("[0,0,null,2]");
    }

    @Test
    void aGameListsItsSpritesLowestFirst() throws IOException {
        JsonNode game = JSON.readTree(AsciiJsonWriter.of(RendererJson.game(new BugBlast())));

        assertThat(game.get("board"))
                .hasToString("{\"width\":15,\"height\":15,\"ticksPerSecond\":20,\"grid\":true,\"tolerance\":1.0E-6}");
        assertThat(game.get("sprites").get(0)).hasToString("{\"id\":\"exit\",\"symbol\":\"e\",\"label\":\"exit\"}");
    }

    @Test
    @Tag("browser")
    void theRendererDecodesEveryFrameAndHasArtForAllThatAGameNames() throws IOException {
        try (var browser = new Browser()) {
            browser.script(RendererScript.script());
            assertDecoded(browser, GRID, FRAMES);
            assertDecoded(browser, FREE, FREE_FRAMES);

            for (Game game : Game.all()) {
                browser.script(game.art());
                assertThat(names(browser, "keys({...playmarkArt.sounds, ...playmarkArt.music})"))
                        .hasSameElementsAs(game.sounds());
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

    /** The renderer's frames are flat: a panel's parts are the frame's, and a pose's are the object's. */
    private static void assertDecoded(Browser browser, Game.Board board, List<Frame> frames) throws IOException {
        JsonNode whole = JSON.readTree(JSON.writeValueAsString(frames).replace(".0", ""));
        for (JsonNode frame : whole) {
            ((ObjectNode) frame).setAll((ObjectNode) ((ObjectNode) frame).remove("panel"));
            for (JsonNode object : frame.get("objects")) {
                var pose = (ObjectNode) ((ObjectNode) object).remove("pose");
                ((ObjectNode) object).setAll(board.grid() ? JSON.createObjectNode() : pose);
            }
        }
        String decode = "return JSON.stringify(Renderer.decode(JSON.parse(arguments[0])))";
        assertThat(JSON.readTree((String) browser.script(decode, replay(board, frames))))
                .isEqualTo(whole);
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
                draw,
                AsciiJsonWriter.of(RendererJson.game(game)),
                replay(game.board(), FRAMES),
                Map.of("id", 2, "shape", shape));
    }

    private static String replay(Game.Board board, List<Frame> frames) {
        return AsciiJsonWriter.of(RendererJson.replay(board, null, frames));
    }
}
