package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.openqa.selenium.By;
import playmark.grader.app.cli.Playmark;
import playmark.grader.fixtures.Browser;
import playmark.stage.Input;

/** The real {@code play} command on a free board, open in a browser and paused, so that each tick is a step. */
final class OpenPage {
    private final Browser browser;
    private final String game;
    private final CompletableFuture<Integer> exit;
    private Input last = Input.NONE;

    OpenPage(Browser browser, String game, Path out, String... options) throws InterruptedException {
        this.browser = browser;
        this.game = game;
        var args = new ArrayList<>(List.of(game, "--out", out.toString()));
        args.addAll(List.of(options));
        exit = launch(browser, args);
        awaitScreen("menu");
        browser.press("p");
    }

    /** Runs {@code play} and opens its address. It gives the exit status, once the page has quit. */
    static CompletableFuture<Integer> launch(Browser browser, List<String> options) throws InterruptedException {
        var args = new ArrayList<>(List.of("play", "--no-open"));
        args.addAll(options);
        var out = new StringWriter();
        var err = new StringWriter();
        CompletableFuture<Integer> exit = CompletableFuture.supplyAsync(
                () -> Playmark.run(args.toArray(String[]::new), new PrintWriter(out), new PrintWriter(err)));
        browser.await("the address", () -> out.toString().contains("\n") || exit.isDone());
        assertThat(out.toString()).as(err.toString()).startsWith("http://127.0.0.1:");
        browser.open(out.toString().strip());
        return exit;
    }

    /** Waits for a screen whose name matches, and until it listens. */
    void awaitScreen(String pattern) throws InterruptedException {
        browser.await(
                "the screen " + pattern,
                () -> String.valueOf(browser.script("const menu = document.getElementById('menu');"
                                + " return menu.inert ? '' : menu.dataset.screen"))
                        .matches(pattern));
    }

    /** Presses the first button that starts a match. */
    void play() throws InterruptedException {
        browser.find("#menu [data-go=play]").click();
        awaitScreen("play");
    }

    /** Clicks the button or the choice that reads so. */
    void choose(String label) {
        browser.find("#menu")
                .findElement(By.xpath(".//*[self::button or self::label][normalize-space()='" + label + "']"))
                .click();
    }

    /** Plays each input as real key and mouse events, and waits for the tick that the page then shows. */
    void feed(List<Input> inputs, int tick) throws InterruptedException {
        int steps = 0;
        for (Input input : inputs) {
            Input.Pointer at = input.pointer();
            if (!input.equals(last) || !input.pressed().isEmpty() || (at != null && at.clicked())) {
                step(steps);
                steps = 0;
                perform(input);
            }
            last = input;
            steps++;
        }
        step(steps);
        browser.await("tick " + tick, () -> browser.text("#tick").equals(String.valueOf(tick)));
    }

    /** Only the clock is worked by script, since a real press of N for each of thousands of ticks takes minutes. */
    private void step(int ticks) {
        browser.script("for (let i = 0; i < arguments[0]; i++) document.getElementById('step').click()", ticks);
    }

    private void perform(Input input) {
        last.held().stream()
                .filter(key -> !input.held().contains(key) || input.pressed().contains(key))
                .forEach(key -> key("keyUp", key));
        input.pressed().forEach(key -> key("keyDown", key));
        input.pressed().stream().filter(key -> !input.held().contains(key)).forEach(key -> key("keyUp", key));
        Input.Pointer at = input.pointer();
        if (at != null && (at.clicked() || !at.equals(last.pointer()))) {
            mouse(at);
        }
    }

    /** Sends the keyboard's code for a key of the game, which WebDriver's own actions cannot name. */
    private void key(String type, String key) {
        Object code = browser.script(
                "return Object.keys(playmarkArt.keys).find((code) => playmarkArt.keys[code] === arguments[0])", key);
        browser.key(String.valueOf(code), type.equals("keyDown"));
    }

    /** WebDriver's own actions stop at whole pixels, which are coarser than a board's units. */
    private void mouse(Input.Pointer at) {
        String place = """
                const [x, y] = arguments;
                return fetch("game").then((reply) => reply.json()).then(({ board }) => {
                  const { left, top, width, height } = document.getElementById("board").getBoundingClientRect();
                  return [left + (x * width) / board.width, top + (y * height) / board.height];
                });""";
        List<?> pixel = (List<?>) browser.script(place, at.x(), at.y());
        browser.mouse(((Number) pixel.get(0)).doubleValue(), ((Number) pixel.get(1)).doubleValue(), at.clicked());
    }

    /** Plays on, taps a key until 1.5 seconds after the match has ended, and gives an expression's value then. */
    String whileHammering(String code, String expression) {
        return String.valueOf(browser.script("""
                const [code] = arguments;
                const tap = (type) => document.activeElement.dispatchEvent(
                  new KeyboardEvent(type, { code, key: code, bubbles: true }));
                document.getElementById("pause").click();
                let tapsLeft = 30;
                return new Promise((resolve) => {
                  const timer = setInterval(() => {
                    ["keydown", "keyup"].forEach(tap);
                    if (!document.body.matches(".live") && --tapsLeft === 0) {
                      clearInterval(timer);
                      resolve(EXPRESSION);
                    }
                  }, 50);
                });""".replace("EXPRESSION", expression), code));
    }

    String gauge(String id) {
        return browser.text("[data-gauge=" + id + "] dd");
    }

    void screenshot(String name) throws IOException {
        browser.screenshot(Path.of("target", "screenshots", game + "-" + name + ".png"));
    }

    /** Leaves the page, and checks the command's exit status and that the browser had nothing to complain of. */
    void leave(int status) throws InterruptedException, ExecutionException, TimeoutException {
        browser.find("#quit").click();
        assertThat(exit.get(1, TimeUnit.MINUTES)).isEqualTo(status);
        assertThat(browser.errors()).isEmpty();
    }
}
