package playmark.grader.course.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.gradebook.Classes.graded;
import static playmark.grader.course.gradebook.Classes.graderError;
import static playmark.grader.course.gradebook.Classes.withPlayerBug;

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
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import playmark.grader.course.export.LmsKind;
import playmark.grader.fixtures.Browser;
import playmark.grader.fixtures.Packing;

@Tag("browser")
class IndexBrowserTest {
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

    @AfterEach
    void thePageHadNoErrors() {
        assertThat(browser.errors()).isEmpty();
    }

    private void open(int width, GradebookRow... rows) throws IOException {
        Path file = Files.writeString(folder.resolve("index.html"), ClassIndexPage.of(Classes.of(LmsKind.NONE, rows)));
        browser.resize(width, 720);
        browser.open(file.toUri().toString());
    }

    @Test
    void scoresSortAsNumbersAndAMissingOneIsLastEitherWay() throws IOException {
        open(
                1200,
                graded("A", "1"),
                graderError("B", "2"),
                graded("C", "3", "player/walks"),
                graded("D", "4", "spray/fades"));
        browser.find(".list thead .number button").click();
        assertThat(names()).containsExactly("C", "D", "A", "B");
        browser.press(Keys.ENTER);
        assertThat(names()).containsExactly("A", "D", "C", "B");
        assertThat(browser.text(".list [aria-sort=descending]")).startsWith("Score");
    }

    @Test
    void theFilterAndTheSortOutlastAVisitToAStudentAndAReload() throws IOException, InterruptedException {
        Packing.file(folder.resolve("submissions/2/report.html"), "<!doctype html><title>Report</title>");
        open(
                1200,
                graded("Ann A", "1", "spray/fades"),
                graded("Ann B", "2", "spray/fades", "player/walks"),
                graded("Ann C", "3"),
                graded("Bo", "4", "spray/fades"));
        browser.find(".cause button").click();
        browser.find("#search").sendKeys("ann");
        browser.find(".list thead .number button").click();
        browser.find("header a").click();
        browser.find(".list tbody a").click();
        browser.await("the report", () -> "Report".equals(browser.driver().getTitle()));

        WebDriver.Navigation navigation = browser.driver().navigate();
        for (Runnable way : List.<Runnable>of(navigation::back, navigation::refresh)) {
            way.run();
            assertThat(names()).containsExactly("Ann B", "Ann A");
            assertThat(browser.find("#search").getDomProperty("value")).isEqualTo("ann");
            assertThat(browser.text("#clear")).isEqualTo("A cause in spray");
            assertThat(browser.text(".list [aria-sort=ascending]")).startsWith("Score");
        }
    }

    @Test
    void aPhoneShowsEachNameBesideItsScore() throws IOException {
        open(
                390,
                withPlayerBug("Maximiliana Featherstonehaugh-Cholmondeley", "1", 31, true, "slow"),
                Classes.ungradable("B", "2"));
        browser.find("header a").click();
        browser.screenshot(Path.of("target", "screenshots", "index-phone.png"));

        assertThat(browser.script("""
                        return [...document.querySelectorAll(".list tbody a, .list tbody b")].map((each) => {
                          const { left, right, top } = each.getClientRects()[0];
                          return each.contains(document.elementFromPoint((left + right) / 2, top + 5));
                        })""")).isEqualTo(List.of(true, true, true, true));
        assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    void causesAreRankedWithTheirMistakesAndPlacesAndAKnockOnFailureIsNot() throws IOException {
        open(
                1200,
                graded("A", "1", "design/private"),
                withPlayerBug("B", "2", 31, true, "slow"),
                withPlayerBug("C", "3", 8, false, null));
        browser.find(".cause summary").click();
        browser.screenshot(Path.of("target", "screenshots", "index-causes.png"));

        assertThat(texts(".cause summary"))
                .containsExactly(
                        "player 67% of those graded · 105 points lost in all",
                        "design 33% of those graded · 10 points lost in all");
        assertThat(texts(".cause [open] li")).containsExactly("B Player.java:31", "C perhaps Player.java:8");
        assertThat(texts(".mistake span")).containsExactly("Walks too slowly");
        browser.find(".mistake button").click();
        assertThat(names()).containsExactly("B");
    }

    private static List<String> names() {
        return texts(".list tbody a");
    }

    private static List<String> texts(String selector) {
        return browser.driver().findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }
}
