package playmark.grader.feedback.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static playmark.grader.feedback.html.Reports.feedback;
import static playmark.grader.feedback.html.Reports.frame;
import static playmark.grader.feedback.html.Reports.frames;
import static playmark.grader.feedback.html.Reports.overstep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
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
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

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

    @BeforeEach
    void onALaptop() {
        browser.resize(1200, 800);
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        assertThat(browser.errors()).isEmpty();
    }

    private void open(ExplainedResult feedback, String hash) throws IOException {
        Path file = Files.writeString(folder.resolve(ReportPage.FILE_NAME), Reports.html(feedback));
        browser.open(file.toUri() + hash);
    }

    private static Frame heard(int tick, String... sounds) {
        List<Shown> objects = List.of(new Shown(0, "player", 1, 1));
        return new Frame(tick, tick == 0, GameStatus.CONTINUE_GAME, 0, 3, 0, "", List.of(sounds), objects);
    }

    private static double edge(String selector, String side) {
        String script = "return document.querySelector(arguments[0]).getBoundingClientRect()[arguments[1]]";
        return ((Number) browser.script(script, selector, side)).doubleValue();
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
        browser.find(".first").click();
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

    @Test
    void aFailureOnATickThatShowsNothingOpensWhereTheGamesDifferAndSaysInWhat() throws IOException {
        List<Frame> once = frames(9, tick -> tick == 3 ? heard(tick, "spray") : heard(tick));
        List<Frame> twice = frames(9, tick -> tick == 3 ? heard(tick, "spray", "spray") : heard(tick));
        open(feedback(Reports.about(Single.SOUNDS, Reports.finding("a", null, false, 8, once, twice))), "#a");
        assertThat(browser.text(".words").lines())
                .containsExactly(
                        "Tick 3: a difference (it fails on tick 8) No key",
                        "Your sounds: spray, spray; expected spray.",
                        "Nothing differs on the board itself.");
        browser.press("f");
        assertThat(browser.text(".when")).isEqualTo("Tick 8: the failure");
    }

    @Test
    void theFirstDifferenceIsReachedThoughItPassedAndLiesBeforeTheTicksThatAreKept()
            throws IOException, InterruptedException {
        List<Frame> expected = frames(3000, tick -> frame(tick, 1, 0, ""));
        List<Frame> actual = frames(3000, tick -> frame(tick, tick < 2900 ? 1 : 2, tick == 7 || tick == 9 ? 5 : 0, ""));
        open(feedback(Reports.finding("a", null, false, 2950, expected, actual)), "");
        browser.find(".first").click();
        assertThat(browser.text(".words")).startsWith("Tick 7").contains("The score is 5; expected 0.");
        browser.find(".onset").click();
        browser.awaitText(".when", "Tick 2900");
    }

    @Test
    void theStepButtonsStayWhereTheyAreWhenTheValuesWrap() throws IOException {
        List<Frame> expected = frames(5, tick -> frame(tick, 1, 0, ""));
        List<Frame> actual = frames(5, tick -> frame(tick, 2, 0, tick == 4 ? "long ".repeat(60) : ""));
        open(feedback(Reports.finding("a", null, false, 3, expected, actual)), "");
        double height = edge(".player", "height");
        double place = edge(".forward", "top") - edge("body", "top");
        browser.find(".forward").click();
        assertThat(edge(".player", "height")).isGreaterThan(height);
        assertThat(edge(".forward", "top") - edge("body", "top")).isCloseTo(place, within(0.5));
    }

    @Test
    void aPhoneShowsBoardsScrubberAndSentenceTogetherAndGivesTheListingItsWidth() throws IOException {
        ExplainedFailure parted = overstep("a", null, 3, 9);
        List<Frame> actual = new ArrayList<>(parted.actual());
        actual.set(1, frame(1, 1, 5, "Score: 0"));
        browser.resize(390, 720);
        open(feedback(Reports.finding("a", null, false, 8, parted.expected(), actual)), "");
        assertThat(browser.find(".onset").isDisplayed()).isTrue();
        assertThat(edge(".differences .main", "bottom") - edge(".sides", "top")).isLessThan(720);
        browser.find(".whole").click();
        assertThat(edge(".differences .main", "bottom") - edge(".sides", "top")).isLessThan(720);

        browser.find(".file summary").click();
        String margin = browser.find(".listing li").getCssValue("padding-left");
        assertThat(Double.parseDouble(margin.replace("px", ""))).isLessThan(50);
    }

    @Test
    void backReturnsTheFocusToTheLinkThatWasFollowed() throws IOException, InterruptedException {
        for (String hash : List.of("", "#player/move")) {
            browser.open("about:blank");
            open(Reports.hostile(), hash);
            browser.find(".calls a").click();
            browser.await("the focus on the line", () -> hasFocus(".listing li"));
            browser.driver().navigate().back();
            browser.await("the focus on the link", () -> hasFocus(".calls a"));
        }
    }

    private static boolean hasFocus(String selector) {
        return browser.find(selector).equals(browser.driver().switchTo().activeElement());
    }
}
