package playmark.grader.course.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.gradebook.Classes.graded;
import static playmark.grader.course.gradebook.Classes.graderError;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import playmark.grader.course.export.LmsKind;
import playmark.grader.fixtures.Browser;

@Tag("browser")
class IndexBrowserTest {
    @Test
    void scoresSortAsNumbersAndAMissingOneIsLastEitherWay(@TempDir Path folder) throws IOException {
        String html = ClassIndexPage.of(Classes.of(
                LmsKind.NONE,
                graded("A", "1"),
                graderError("B", "2"),
                graded("C", "3", "player/walks"),
                graded("D", "4", "spray/fades")));
        Path file = Files.writeString(folder.resolve("index.html"), html);
        try (var browser = new Browser()) {
            browser.open(file.toUri().toString());
            browser.find(".list thead .number button").click();
            assertThat(names(browser)).containsExactly("C", "D", "A", "B");
            browser.press(Keys.ENTER);
            assertThat(names(browser)).containsExactly("A", "D", "C", "B");
            assertThat(browser.text(".list [aria-sort=descending]")).startsWith("Score");
            assertThat(browser.errors()).isEmpty();
        }
    }

    private static List<String> names(Browser browser) {
        return browser.driver().findElements(By.cssSelector(".list tbody a")).stream()
                .map(WebElement::getText)
                .toList();
    }
}
