package playmark.grader.feedback.html;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.feedback.html.Reports.feedback;
import static playmark.grader.feedback.html.Reports.frame;
import static playmark.grader.feedback.html.Reports.frames;
import static playmark.grader.feedback.html.Reports.overstep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import playmark.engine.Frame;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.fixtures.Browser;

@Tag("browser")
class ReportBrowserTest {
    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        assertThat(browser.errors()).isEmpty();
    }

    private void open(ExplainedResult feedback, String hash) throws IOException {
        Path file = Files.writeString(folder.resolve(ReportPage.FILE_NAME), Reports.html(feedback));
        browser.open(file.toUri() + hash);
    }

    private static Object picture(int side) {
        return browser.script("return document.querySelectorAll('.side canvas')[arguments[0]].toDataURL()", side);
    }

    @Test
    void aReplayOpensAtTheFailureAndStepsByKeyScrubberAndPlay() throws IOException, InterruptedException {
        open(feedback(overstep("player/move", null, 3, 20)), "#player/move");
        assertThat(browser.text(".words").lines())
                .containsExactly(
                        "Tick 3: the failure Key: right",
                        "Your player is at (3.5, 1); expected (2, 1).",
                        "The score is 7; expected 0.",
                        "The status line differs from character 8.");
        assertThat(browser.text(".side:last-child mark")).isEqualTo("7");
        assertThat(picture(0)).isNotEqualTo(picture(1));

        browser.press(Keys.ARROW_LEFT);
        assertThat(browser.text(".words")).isEqualTo("Tick 2 No key\nThe two games are the same on this tick.");
        assertThat(picture(0)).isEqualTo(picture(1));

        new Actions(browser.driver()).click(browser.find("[type=range]")).perform();
        assertThat(browser.text(".when")).isEqualTo("Tick 10");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.text(".when")).isEqualTo("Tick 11");
        browser.press(Keys.END, Keys.ARROW_RIGHT);
        assertThat(browser.text(".when")).isEqualTo("Tick 20");
        browser.press("f");
        assertThat(browser.text(".when")).isEqualTo("Tick 3: the failure");
        browser.press(Keys.HOME);
        assertThat(browser.text(".when")).isEqualTo("Tick 0, after init");

        browser.press(Keys.SPACE);
        browser.awaitText(".when", "the failure");
        assertThat(browser.text(".play")).isEqualTo("Play");

        Object cropped = picture(0);
        browser.find(".whole").click();
        assertThat(picture(0)).isNotEqualTo(cropped);
    }

    @Test
    void aFoldedReplayIsBuiltOnlyWhenItsAddressOrAClickUnfoldsIt() throws IOException, InterruptedException {
        open(feedback(overstep("a", null, 3, 9), overstep("b", "a", 4, 9), overstep("zumi/é 1", "a", 5, 9)), "");
        assertThat(browser.driver().findElements(By.className("player"))).hasSize(1);
        browser.script("location.hash = 'zumi/é 1'");
        browser.awaitText(".followers", "Tick 5: the failure");
        assertThat(browser.driver().findElements(By.className("player"))).hasSize(2);
        browser.find("#b summary").click();
        browser.awaitText("#b", "Tick 4: the failure");
    }

    @Test
    void aGameThatEndedEarlyOrShowedNothingOrHasNoModelSaysSo() throws IOException {
        List<Frame> whole = frames(9, tick -> frame(tick, 1, 0, ""));
        open(
                feedback(
                        Reports.finding("early", null, false, 5, whole, whole.subList(0, 5)),
                        Reports.finding("nothing", null, false, 0, whole, List.of()),
                        Reports.finding("alone", null, false, 10, List.of(), whole)),
                "");
        assertThat(browser.text("#early .differences")).isEqualTo("Your game went no further than tick 4.");
        assertThat(browser.text("#nothing .differences")).isEqualTo("Your game showed nothing.");
        assertThat(browser.text("#alone .words"))
                .isEqualTo("Tick 9: before the failure\nThere is no expected game to compare with.");
    }

    @Test
    void aFailureNoticedLateOffersTheTickOnWhichTheGamesParted() throws IOException {
        ExplainedFailure parted = overstep("a", null, 3, 9);
        open(feedback(Reports.finding("a", null, false, 8, parted.expected(), parted.actual())), "");
        browser.find(".onset").click();
        assertThat(browser.text(".when")).isEqualTo("Tick 3");
    }

    @Test
    void hostileTextStaysTextAndAPlaceOpensItsLine() throws IOException, InterruptedException {
        open(Reports.hostile(), "");
        assertThat(browser.text(".side:last-child [data-fact=text] dd")).isEqualTo(Reports.HOSTILE);
        browser.find(".calls a").click();
        browser.awaitText(".listing li", Reports.HOSTILE);
        assertThat(browser.driver().findElements(By.tagName("img"))).isEmpty();
    }
}
