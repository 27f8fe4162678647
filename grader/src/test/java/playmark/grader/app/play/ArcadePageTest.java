package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import playmark.engine.Game;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.fixtures.Browser;
import playmark.grader.fixtures.Run;
import playmark.stage.Input;

/** The games on a free board, played with real key and mouse events against the real command. */
@Tag("browser")
class ArcadePageTest {
    private static final Path LEVELS = Path.of("..", "levels");

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void openBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    static Stream<String> games() {
        return Game.all().stream().filter(game -> !game.board().grid()).map(Game::id);
    }

    private static ReplayScript read(String game, Path file) {
        ScenarioDefaults defaults = AssignmentFinder.find(game).defaults();
        return new ScenarioReader(defaults).read(file, "played").script();
    }

    private ReplayScript saved(String game) {
        return read(game, folder.resolve("last-game.yaml"));
    }

    /** Plays a game's playthrough up to its winning screen. */
    private OpenPage win(String game) throws Exception {
        Path file = LEVELS.resolve(game).resolve("playthrough.yaml");
        ReplayScript script = read(game, file);
        List<String> frames =
                Run.of("trace", file, "--assignment", game).out().lines().toList();
        int ticks = frames.size() - 1;
        var page = new OpenPage(
                browser, game, folder, "--seed", String.valueOf(script.setup().seed()));
        page.screenshot("menu");
        page.play();
        page.feed(script.inputs().subList(0, ticks / 2), ticks / 2);
        page.screenshot("play");
        page.feed(script.inputs().subList(ticks / 2, ticks), ticks);
        page.awaitScreen("(.+-)?won");
        page.screenshot("won");
        assertThat(Run.of("trace", folder.resolve("last-game.yaml"), "--assignment", game)
                        .out()
                        .lines())
                .as("the saved game")
                .isEqualTo(frames);
        return page;
    }

    @ParameterizedTest
    @MethodSource("games")
    void thePlaythroughWinsAndItsSavedGameReplays(String game) throws Exception {
        win(game).leave(0);
    }

    @Test
    void aButtonsOptionsLastForOneMatchAndHelpHoldsIt() throws Exception {
        OpenPage page = win("froggy-bash");
        browser.press("p");
        page.choose("Spicy");
        page.awaitScreen("play");

        new Actions(browser.driver())
                .moveToElement(browser.find("#menu .hover"))
                .perform();
        browser.awaitText("#menu .help", "Froggy Bash");
        page.screenshot("help");
        browser.press("p");
        browser.script("return Array.from({ length: 10 })"
                + ".reduce((last) => last.then(() => new Promise(requestAnimationFrame)), Promise.resolve())");
        assertThat(browser.text("#tick")).isEqualTo("0");
        new Actions(browser.driver()).moveToElement(browser.find("#title")).perform();
        page.awaitScreen("lost");
        page.screenshot("lost");
        assertThat(saved("froggy-bash").setup().options()).containsEntry("spicy", "true");

        browser.press("p");
        page.play();
        page.feed(List.of(Input.NONE), 1);
        page.leave(0);
        assertThat(saved("froggy-bash").setup().options()).containsEntry("spicy", "false");
    }

    @Test
    void anExceptionShowsItsLineAndLeadsBackToTheMenu() throws Exception {
        Path solution = Files.createDirectory(folder.resolve("solution"));
        Files.writeString(solution.resolve("StudentWorld.java"), """
                import playmark.skeleton.GameStatus;
                public class StudentWorld extends playmark.arcade.ArcadeWorld {
                    public GameStatus init() { return GameStatus.CONTINUE_GAME; }
                    public GameStatus move() { throw new IllegalStateException("oops"); }
                    public void cleanUp() {}
                }
                """);
        var page = new OpenPage(browser, "basement-warfare", folder, "--solution", solution.toString());
        page.play();
        assertThat(page.whileHammering("Enter", "document.activeElement.id + ' ' + stack.textContent"))
                .as("after late shots")
                .startsWith("menu ")
                .contains("StudentWorld.java:4");
        page.screenshot("fault");
        browser.await("the focus", () -> holds("document.activeElement.id === 'proceed'"));
        browser.press(Keys.ENTER);
        page.awaitScreen("menu");
        page.leave(1);
    }

    @Test
    void musicPausesAndGoesOnFromWhereItWas() throws Exception {
        var page = new OpenPage(browser, "froggy-bash", folder);
        browser.script("""
                delete playmarkArt.jingles;
                window.clocks = [];
                window.AudioContext = class extends AudioContext {
                  constructor() { super(); clocks.push(this); }
                };""");
        page.play();
        browser.press("p");
        browser.await("music", () -> holds("clocks[0]?.currentTime > 0"));
        browser.press("m");
        browser.await("silence", () -> holds("clocks[0].state === 'suspended'"));
        browser.script("window.place = clocks[0].currentTime");
        browser.press("m");
        browser.await("music again", () -> holds("clocks[0].currentTime > place"));

        assertThat(browser.script("return clocks.length")).isEqualTo(1L);
        assertThat(browser.find("#mute").getDomAttribute("aria-pressed")).isEqualTo("false");
        page.leave(0);
    }

    private static boolean holds(String condition) {
        return Boolean.TRUE.equals(browser.script("return " + condition));
    }

    @Test
    void aSettingAndAMapTakeEffectAndARefusedMapKeepsTheOneBefore() throws Exception {
        String game = "basement-warfare";
        String map =
                Files.readString(LEVELS.resolve(game).resolve("default.txt")).replace('m', ' ');
        Path good = Files.writeString(folder.resolve("no mice.txt"), map);
        Path bad = Files.writeString(folder.resolve("&lt;.txt"), map.replace('c', '<'));
        var page = new OpenPage(browser, game, folder, "--option", "timer=45");
        page.choose("Options");
        page.choose("99");
        browser.find("[type=file]").sendKeys(good.toString());
        browser.await("the map", () -> holds("document.querySelector('option:checked').text === 'no mice.txt'"));
        browser.find("[type=file]").sendKeys(bad.toString());
        browser.awaitText("#menu .refusal", "&lt;.txt:2:");
        assertThat(browser.text("#menu option:checked")).isEqualTo("no mice.txt");
        page.screenshot("options");

        browser.press("x");
        page.awaitScreen("menu");
        browser.press(Keys.ENTER);
        page.awaitScreen("play");
        var both = new Input(List.of("d", "enter", "q"), List.of("d"), null);
        page.feed(List.of(both), 1);
        page.feed(Collections.nCopies(2, new Input(List.of(), List.of("d"), null)), 3);
        assertThat(List.of(page.gauge("ammo-1"), page.gauge("ammo-2"))).containsExactly("99", "98");
        browser.script("dispatchEvent(new Event('blur'))");
        browser.press("n");
        browser.awaitText("#tick", "4");
        browser.press(Keys.ESCAPE);
        page.awaitScreen("menu");
        page.leave(0);

        ReplayScript saved = saved(game);
        assertThat(saved.setup().options()).containsEntry("bullets", "99").containsEntry("timer", "45");
        assertThat(saved.setup().files()).containsEntry("default.txt", map);
        assertThat(saved.inputs()).hasSize(4).startsWith(both).endsWith(Input.NONE);
    }
}
