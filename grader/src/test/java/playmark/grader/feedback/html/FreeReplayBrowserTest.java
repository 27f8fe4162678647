package playmark.grader.feedback.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.fixtures.Browser;
import playmark.grader.fixtures.Subjects;
import playmark.skeleton.GameStatus;
import playmark.stage.Input;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

@Tag("browser")
class FreeReplayBrowserTest {
    private static final Assignment ASSIGNMENT = AssignmentFinder.find("bubble-shooter");
    private static final Game GAME = ASSIGNMENT.game();
    private static final Pose RED = new Pose(30, 30, 0, false, "red");

    private static Frame frame(int tick, String music, Shown... objects) {
        var panel = new Panel(Map.of(), music, "");
        return new Frame(tick, false, GameStatus.CONTINUE_GAME, 0, 3, 0, "", List.of(), List.of(objects), panel);
    }

    @Test
    void onlyWhatGradingWouldNoticeDiffers(@TempDir Path folder) throws IOException, InterruptedException {
        String decoration = GAME.sprites().stream()
                .filter(Game.Look::decoration)
                .findFirst()
                .orElseThrow()
                .id();
        double hair = GAME.board().tolerance() / 2;
        var bubble = new Shown(0, "bubble", 100, 50, RED);
        List<Frame> expected = Reports.frames(40, tick -> frame(tick, "", bubble));
        Shown near = new Shown(7, "bubble", 100 + hair, 50, RED.withAngle(360 - hair));
        Shown wrong = new Shown(7, "bubble", 100, 50, RED.withVariant("blue").withSize(20, 30));
        List<Frame> actual = Reports.frames(
                40,
                tick -> tick < 30
                        ? frame(tick, "", near, new Shown(8, decoration, 9, 9, RED))
                        : frame(tick, "x", wrong));
        List<Input> inputs = Collections.nCopies(40, new Input(List.of(), List.of(), new Input.Pointer(5, 6.5, false)));
        var check = Reports.failed("a", "a", "Wrong.");
        var finding = new ExplainedFailure(
                check,
                null,
                false,
                30,
                Subjects.sprite("bubble"),
                inputs,
                expected,
                actual,
                List.of(),
                List.of(),
                null,
                null);
        String html = ReportPage.of(Reports.feedback(finding), ASSIGNMENT, "Student A");

        try (var browser = new Browser()) {
            browser.open(Files.writeString(folder.resolve("report.html"), html).toUri() + "#a");
            assertThat(browser.text(".words").lines())
                    .containsExactly(
                            "Tick 30: the failure Pointer at (5, 6.5)",
                            "Your bubble at (100, 50) measures 20 by 30 and is blue; expected 30 by 30 and red.",
                            "The music is x; expected none.");
            assertThat(browser.text(".facts")).doesNotContain("Lives", "Level");
            browser.press(Keys.ARROW_LEFT);
            assertThat(browser.text(".differences")).isEqualTo("The two games are the same on this tick.");
            browser.find(".play").click();
            browser.awaitText(".when", "the failure");
            assertThat(browser.text(".play")).isEqualTo("Play");
            assertThat(browser.errors()).isEmpty();
        }
    }

    @Test
    void whatFailedStandsOutAndAPausedBoardHasNoAnimation(@TempDir Path folder) throws IOException {
        var bubble = new Shown(0, "bubble", 100, 50, RED);
        var moved = new Shown(0, "bubble", 200, 50, RED);
        var popping = new Shown(1, "popping", 300, 300, RED);
        assertThat(GAME.sprites())
                .anyMatch(look -> look.decoration() && look.id().equals(popping.sprite()));
        List<Frame> expected = Reports.frames(10, tick -> frame(tick, "theme", bubble, popping));
        List<Frame> actual = Reports.frames(10, tick -> frame(tick, "", tick < 5 ? bubble : moved));
        var check = Reports.failed("a", "a", "Wrong.");
        var finding = new ExplainedFailure(
                check,
                null,
                false,
                8,
                Subjects.sprite("bubble"),
                List.of(),
                expected,
                actual,
                List.of(),
                List.of(),
                null,
                null);
        String html = ReportPage.of(Reports.feedback(finding), ASSIGNMENT, "Student A");

        try (var browser = new Browser()) {
            browser.open(Files.writeString(folder.resolve("report.html"), html).toUri() + "#a");
            assertThat(browser.text(".onset")).isEqualTo("Failure shows from 5");
            assertThat(browser.text(".first")).isEqualTo("First difference: 0");
            assertThat(browser.find(".track .main").getDomAttribute("style")).contains("left: 50%");
            assertThat(browser.text(".differences .aside")).isEqualTo("The music is none; expected theme.");
            assertThat(browser.text(".differs.aside")).contains("Music");
            browser.find(".onset").click();
            browser.press(Keys.ARROW_LEFT);
            assertThat(browser.script("const [a, b] = document.querySelectorAll('.side canvas');"
                            + " return a.toDataURL() === b.toDataURL()"))
                    .isEqualTo(true);
            assertThat(browser.errors()).isEmpty();
        }
    }
}
