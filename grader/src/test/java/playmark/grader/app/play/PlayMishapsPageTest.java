package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WindowType;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.fixtures.Browser;
import playmark.stage.Input;

/** What befalls a player beside the game: reloads, second tabs, slips, small windows and unfinished code. */
@Tag("browser")
class PlayMishapsPageTest {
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

    private CompletableFuture<Integer> launch(String... options) throws InterruptedException {
        var args = new ArrayList<>(List.of(options));
        args.addAll(List.of("--out", folder.toString()));
        return OpenPage.launch(browser, args);
    }

    private static void leave(CompletableFuture<Integer> exit, int status) throws Exception {
        browser.press("q", "y");
        assertThat(exit.get(1, TimeUnit.MINUTES)).isEqualTo(status);
        assertThat(browser.errors()).isEmpty();
    }

    private static void awaitTick(int tick) throws InterruptedException {
        browser.await("tick " + tick, () -> browser.text("#tick").equals(String.valueOf(tick)));
    }

    private static void awaitPause() throws InterruptedException {
        browser.awaitText("#how-to-resume", "plays on");
    }

    private static boolean holds(String condition) {
        return Boolean.TRUE.equals(browser.script("return " + condition));
    }

    /** Each is inside the window, and has nothing cut off at its side. */
    private static void assertInView(String... selectors) {
        for (String selector : selectors) {
            assertThat(browser.script("""
                    const part = document.querySelector(arguments[0]);
                    const { top, right, bottom, height } = part.getBoundingClientRect();
                    return height > 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
                      && part.scrollWidth <= part.clientWidth;""", selector)).as(selector).isEqualTo(true);
        }
    }

    private static void screenshot(String name) throws IOException {
        browser.screenshot(Path.of("target", "screenshots", "mishap-" + name + ".png"));
    }

    private ReplayScript saved() {
        return Sessions.lastGame(folder).script();
    }

    @Test
    void aGameOutlivesAReloadASecondTabAndASlipAndFitsASmallWindow() throws Exception {
        CompletableFuture<Integer> exit = launch("--seed", "32");
        browser.awaitText("#headline", "Bug Blast");
        browser.press("p", Keys.ENTER);
        awaitPause();
        browser.press(Keys.LEFT, "nn");
        awaitTick(3);
        WebDriver driver = browser.driver();

        driver.navigate().refresh();
        awaitPause();
        browser.press("n");
        awaitTick(4);

        String first = driver.getWindowHandle();
        String address = String.valueOf(driver.getCurrentUrl());
        driver.switchTo().newWindow(WindowType.TAB).get(address);
        awaitPause();
        browser.press("n");
        awaitTick(5);
        driver.close();
        driver.switchTo().window(first);
        browser.press(Keys.RIGHT);
        browser.awaitText("#headline", "Another tab took over");
        browser.press(Keys.ENTER);
        browser.await("the game again", () -> holds("document.querySelector('body.live.paused') !== null"));
        awaitTick(5);

        browser.press("q", "q", "w");
        screenshot("question");
        browser.press(Keys.ESCAPE, "r", Keys.ESCAPE, "n");
        awaitTick(6);

        for (int[] size : new int[][] {{683, 700}, {640, 480}, {1024, 500}}) {
            browser.resize(size[0], size[1]);
            screenshot("grid-" + size[0]);
            assertInView("#status", "#tick", "#counters", "#how-to-resume");
            assertThat(holds("tick.getBoundingClientRect().bottom <= board.getBoundingClientRect().top"))
                    .isTrue();
        }
        browser.resize(1280, 800);
        screenshot("grid");
        assertThat(browser.find("#printed").getAccessibleName()).isEqualToIgnoringCase("Printed");
        browser.await("the whole game, saved", () -> saved().inputs().size() == 6);
        assertThat(saved().inputs()).containsOnlyOnce(Input.press("left")).doesNotContain(Input.press("right"));

        browser.press("r", "y");
        browser.await("a new game", () -> !saved().inputs().contains(Input.press("left")));
        leave(exit, 0);
    }

    @Test
    void theStarterSaysWhereToStartAndEachSaveIsPlayed() throws Exception {
        Path code = Files.createDirectory(folder.resolve("mine")).resolve("StudentWorld.java");
        String starter =
                Files.readString(Path.of("../student-template/bug-blast/src/main/java/bugblast/StudentWorld.java"));
        Files.writeString(code, starter);
        CompletableFuture<Integer> exit = launch(folder.resolve("mine").toString());
        browser.awaitText("#headline", "Bug Blast");
        browser.press(Keys.ENTER);
        browser.awaitText("#hint", "init() put nothing on the board. Start in StudentWorld.init()");
        screenshot("starter");

        Files.writeString(
                code, starter.replace("return GameStatus.CONTINUE_GAME", "throw new IllegalStateException()"));
        browser.press("r", "y");
        browser.awaitText("#detail", "IllegalStateException");

        Files.writeString(code, starter.replace("CONTINUE_GAME", "MISSPELT"));
        browser.press(Keys.ENTER);
        browser.awaitText("#stack", "does not compile");
        screenshot("compile");

        Files.writeString(code, starter.replace("return ", "System.out.println(\"mended\"); return "));
        browser.press(Keys.ENTER);
        browser.awaitText("#printed", "mended");
        leave(exit, 1);
    }

    @Test
    void aBrokenLevelIsNamedWithItsLineAndCause() throws Exception {
        Files.writeString(folder.resolve("level00.dat"), "nonsense");
        CompletableFuture<Integer> exit = launch("--levels", folder.toString());
        browser.awaitText("#headline", "Bug Blast");

        browser.press(Keys.ENTER);

        browser.awaitText("#stack", "level00.dat:1:");
        leave(exit, 0);
    }

    @Test
    void aSolutionIsPlayedInItsOwnGameWithBoardButtonsAndPrintsInView() throws Exception {
        CompletableFuture<Integer> exit = launch("--solution", "../reference/froggy-bash");
        browser.awaitText("#title", "Froggy Bash");
        browser.resize(1280, 660);
        browser.press("p", Keys.ENTER);
        awaitPause();

        screenshot("froggy");
        assertInView("#board", "#pause", "#step", "#printed", "#how-to-resume");
        assertThat(browser.text("[data-gauge=time] dt")).isEqualTo("Time left, in ticks");
        leave(exit, 0);
    }

    @Test
    void theMapThatIsNamedIsPlayedAndSavedAndAPauseEndsWithItsMatch() throws Exception {
        Path maps = Path.of("../levels/basement-warfare");
        Path mine = Files.copy(maps.resolve("wine-cellar.txt"), folder.resolve("default.txt"));
        var page = new OpenPage(browser, "basement-warfare", folder);
        browser.resize(1280, 660);
        page.choose("Options");
        browser.find("[type=file]").sendKeys(mine.toString());
        browser.await("the map", () -> holds("document.querySelector('option:checked').text.includes('from disk')"));

        browser.driver().navigate().refresh();
        page.awaitScreen("menu");
        page.choose("Options");
        assertThat(browser.text("#menu option:checked")).isEqualTo("default.txt (from disk)");

        browser.find("option[value='boiler-room.txt']").click();
        browser.resize(375, 660);
        browser.find("[type=file]")
                .sendKeys(Files.writeString(folder.resolve("bad.txt"), "?").toString());
        browser.awaitText("#menu .refusal", "bad.txt:2:1:");
        screenshot("refusal");
        assertThat(holds("parseFloat(getComputedStyle(document.querySelector('.refusal')).fontSize) >= 12"))
                .isTrue();
        browser.resize(1280, 660);

        page.choose("Back");
        page.play();
        browser.script("dispatchEvent(new Event('blur'))");
        awaitPause();
        screenshot("basement");
        assertInView("#board", "#pause", "#step", "#printed", "#how-to-resume");

        browser.press(Keys.ESCAPE, Keys.ESCAPE);
        page.play();
        browser.await(
                "a match that runs",
                () -> Integer.parseInt(browser.text("#tick")) > 5 && !holds("document.body.matches('.paused')"));
        browser.script("performance.clearResourceTimings()");
        browser.press(Keys.ESCAPE);
        browser.await(
                "the server to be told",
                () -> holds("performance.getEntriesByType('resource').some((each) => each.name.endsWith('/abandon'))"));
        browser.driver().navigate().refresh();
        page.awaitScreen("menu");
        page.leave(0);
        assertThat(folder.resolve("last-game.yaml"))
                .content()
                .contains(
                        "on boiler-room.txt\n",
                        Files.readString(maps.resolve("boiler-room.txt")).indent(4));
    }

    @Test
    void eachPrintHasItsTickAndAnEndingOutlastsTheShootingAndSaysWhereItIsSaved() throws Exception {
        Path solution = Files.createDirectory(folder.resolve("solution"));
        Files.writeString(solution.resolve("StudentWorld.java"), """
                import playmark.arcade.*;
                import playmark.skeleton.GameStatus;
                public class StudentWorld extends ArcadeWorld {
                    private int tick;
                    public GameStatus init() { return GameStatus.CONTINUE_GAME; }
                    public GameStatus move() {
                        System.out.println(++tick);
                        return tick < 20 ? GameStatus.CONTINUE_GAME : endGame(Outcome.DRAW);
                    }
                    public void cleanUp() {}
                }
                """);
        var page = new OpenPage(browser, "basement-warfare", folder, "--solution", solution.toString());
        page.play();

        page.feed(Collections.nCopies(12, Input.NONE), 12);
        assertThat(
                        holds(
                                "printed.children.length === 12 && [...printed.children].every((line) => line.dataset.tick === line.textContent)"))
                .isTrue();

        assertThat(page.whileHammering("Space", "menu.dataset.screen")).isEqualTo("draw");
        page.awaitScreen("draw");
        screenshot("ending");
        assertThat(browser.text("#match-saved")).contains("until the next one", "last-game.yaml");
        browser.press(Keys.SPACE);
        page.awaitScreen("menu");
        page.leave(0);
    }
}
