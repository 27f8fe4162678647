package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import playmark.grader.fixtures.Browser;
import playmark.grader.fixtures.Run;

/** Real key events in a real browser, against the real command. While paused, one key is one tick. */
@Tag("browser")
class PlayPageTest {
    private static final Map<String, Keys> KEYS =
            Map.of("left", Keys.LEFT, "right", Keys.RIGHT, "up", Keys.UP, "down", Keys.DOWN, "space", Keys.SPACE);

    private static Browser browser;

    @TempDir
    Path folder;

    private CompletableFuture<Integer> exit;

    @BeforeAll
    static void openBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @AfterEach
    void leave() throws Exception {
        browser.press("q", "y");
        exit.get(1, TimeUnit.MINUTES);
        assertThat(browser.errors()).isEmpty();
    }

    private void startPaused(String... options) throws InterruptedException {
        var args = new ArrayList<>(List.of("--seed", "32", "--out", folder.toString()));
        args.addAll(List.of(options));
        exit = OpenPage.launch(browser, args);
        browser.awaitText("#headline", "Bug Blast");
        browser.press("p");
        proceed();
    }

    private static void proceed() throws InterruptedException {
        browser.press(Keys.ENTER);
        browser.await("the board", () -> "none".equals(browser.find("#screen").getDomAttribute("data-kind")));
    }

    private static void awaitTick(int tick) throws InterruptedException {
        browser.await("tick " + tick, () -> browser.text("#tick").equals(String.valueOf(tick)));
    }

    /** The keystrokes of the bundled playthrough's first level, with N for each tick of waiting. */
    private static CharSequence[] winningKeys() throws IOException {
        List<CharSequence> keys = new ArrayList<>();
        Files.readAllLines(Path.of("../levels/bug-blast/playthrough.yaml")).stream()
                .takeWhile(line -> !line.contains("expect:"))
                .filter(line -> line.startsWith("  - "))
                .map(line -> line.substring(line.indexOf(':') + 2))
                .flatMap(words -> Arrays.stream(words.split(" ")))
                .forEach(
                        word -> keys.add(KEYS.containsKey(word) ? KEYS.get(word) : "n".repeat(Integer.parseInt(word))));
        return keys.toArray(CharSequence[]::new);
    }

    @Test
    void aLevelIsPlayedToItsExitAndTheSavedGameReplays() throws Exception {
        startPaused();
        CharSequence[] keys = winningKeys();
        browser.press(keys);

        browser.awaitText("#headline", "Level cleared");
        assertThat(browser.text("#tick"))
                .isEqualTo(String.valueOf(String.join("", keys).length()));
        assertThat(browser.text("#lives")).isEqualTo("3");
        String score = browser.text("#score").replace(",", "");
        proceed();
        browser.press("n");
        browser.awaitText("#status", "Level: 01");

        browser.press("q", "y");
        browser.awaitText("#saved", "last-game.yaml");
        assertThat(exit.get(1, TimeUnit.MINUTES)).isZero();
        assertThat(Run.of("trace", folder.resolve("last-game.yaml")).out())
                .contains("\"status\":\"FINISHED_LEVEL\",\"score\":" + score + ",");
    }

    @Test
    void livesAreLostUntilTheGameIsOverAndKeysBehindACardDoNothing() throws Exception {
        startPaused();
        browser.press(Keys.SPACE, "n".repeat(39));
        browser.awaitText("#detail", "2 lives left");
        browser.press(Keys.LEFT, Keys.LEFT);
        proceed();
        browser.press(Keys.SPACE);
        awaitTick(41);

        browser.press("m", "p");
        browser.awaitText("#detail", "One life left");
        assertThat(browser.text("#tick")).isEqualTo("80");
        assertThat(browser.find("#mute").getDomAttribute("aria-pressed")).isEqualTo("true");
        proceed();
        browser.press(Keys.SPACE);
        browser.awaitText("#headline", "Game over");

        browser.press("p");
        proceed();
        awaitTick(0);
        assertThat(browser.text("#lives")).isEqualTo("3");
    }

    @Test
    void anExceptionShowsItsLineAndWhatWasPrintedStaysText() throws Exception {
        Path solution = Files.createDirectory(folder.resolve("solution"));
        Files.writeString(solution.resolve("StudentWorld.java"), """
                import playmark.skeleton.*;
                public class StudentWorld extends GameWorld {
                    public GameStatus init() { System.out.println("<b>ready</b>"); return GameStatus.CONTINUE_GAME; }
                    public GameStatus move() { throw new IllegalStateException("<img src=x>"); }
                    public void cleanUp() {}
                }
                """);
        startPaused("--solution", solution.toString());
        browser.press("n");

        browser.awaitText("#headline", "tick 1");
        assertThat(browser.text("#detail")).contains("IllegalStateException", "<img src=x>");
        assertThat(browser.text("#stack")).contains("StudentWorld.java:4");
        assertThat(browser.text("#printed")).isEqualTo("<b>ready</b>");
    }

    @Test
    void aHeldKeyRepeatsByTicksBehindAnyPressAndStopsOnRelease() throws Exception {
        startPaused();
        Object played = browser.script("""
                return import("./input.js").then(({ createInput }) => {
                  const input = createInput(playmarkArt.repeats);
                  const ticks = (count) => Array.from({ length: count }, () => input.take()[0]?.[0] ?? ".").join("");
                  const press = (key) => [input.tap(key), input.hold(key, key)];
                  press("left");
                  const held = ticks(10);
                  press("space");
                  const interrupted = ticks(4);
                  input.release("left");
                  return [held, interrupted, ticks(5)].join(" ");
                });""");

        assertThat(played).isEqualTo("l...l..l.. sl.. .....");
    }
}
