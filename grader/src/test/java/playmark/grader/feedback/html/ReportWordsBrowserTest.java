package playmark.grader.feedback.html;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.feedback.html.Reports.bare;
import static playmark.grader.feedback.html.Reports.failed;
import static playmark.grader.feedback.html.Reports.graded;
import static playmark.grader.feedback.html.Reports.passed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.HiddenScenarioTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.fixtures.Browser;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** What a report says of scores, hidden scenarios, causes and failures. */
@Tag("browser")
class ReportWordsBrowserTest {
    private static final ScoredCheck WALKS = passed("player/a", RubricPart.BEHAVIOUR, "player.move");
    private static final ScoredCheck FIELDS = passed("design/fields", RubricPart.DESIGN, "design.fields");
    private static final List<ScoredCheck> HIDDEN = List.of(hidden("one", 1), hidden("two", 1), hidden("three", 0));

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

    private static ScoredCheck hidden(String id, double score) {
        ScoredCheck.Status status = score == 0 ? ScoredCheck.Status.FAILED : ScoredCheck.Status.PASSED;
        return new ScoredCheck(id, RubricPart.BEHAVIOUR, "player.move", "About " + id, true, status, score, 1, "");
    }

    private void open(String html) throws IOException {
        Path file = Files.writeString(Files.createTempFile(folder, "report", ".html"), html);
        browser.open(file.toUri().toString());
        browser.script("document.querySelectorAll('details').forEach(fold => fold.open = true)");
    }

    private void open(ScoredCheck... checks) throws IOException {
        open(Reports.html(ExplainedResult.of(graded(checks), "r1")));
    }

    private static List<String> texts(String selector) {
        return browser.driver().findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getText().replaceAll("\\s+", " "))
                .toList();
    }

    @Test
    void noRuleOfBehaviourIsTickedWhileHiddenPointsAreLostUnderNone() throws IOException {
        ScoredCheck line = passed("status/a", RubricPart.BEHAVIOUR, "status.line");
        open(WALKS, line, FIELDS, HiddenScenarioTotal.of(HIDDEN).orElseThrow());
        assertThat(texts(".rules summary"))
                .containsExactly(
                        "✗ hidden 2 / 3",
                        "? player.move visible only: 3 / 3",
                        "? status.line visible only: 3 / 3",
                        "✓ design.fields 3 / 3");
        assertThat(browser.text(".doubt")).startsWith("Hidden scenarios lost 1 point,");
        assertThat(browser.text("main"))
                .contains("Hidden scenarios earned 2 / 3.", "At least one of these scenarios failed.")
                .doesNotContain("0 of 1", "This scenario is hidden");

        open(WALKS, HiddenScenarioTotal.of(HIDDEN.subList(0, 2)).orElseThrow());
        assertThat(texts(".rules summary")).containsExactly("✓ hidden 2 / 2", "✓ player.move 3 / 3");
        assertThat(texts(".doubt")).isEmpty();
    }

    @Test
    void aRulesHiddenTotalCountsInItsPointsButNotAsOneScenario() throws IOException {
        open(WALKS, HiddenScenarioTotal.ofRule("player.move", HIDDEN, ""));
        assertThat(texts(".rules summary")).containsExactly("✗ player.move 5 / 6");
        assertThat(browser.text(".rules .muted"))
                .startsWith("1 of 1 visible scenario passed. Hidden scenarios earned 2 / 3.");
        assertThat(browser.text(".cause")).doesNotContain("This scenario is hidden");
    }

    @Test
    void theStaffsCopySaysSoAndLabelsHiddenScenarios() throws IOException {
        ExplainedResult feedback = ExplainedResult.of(graded(failed("open", "a", "No."), hidden("secret", 0)), "r1");
        open(ReportPage.forStaff(feedback, Reports.ASSIGNMENT, "Student A", List.of()));
        assertThat(browser.driver().getTitle()).startsWith("Staff copy: Student A");
        assertThat(browser.text("h1")).isEqualTo("Staff copy: Student A");
        assertThat(browser.text("body")).startsWith("Staff copy: do not hand this back.");
        assertThat(texts("#secret .tag")).containsExactly("hidden");
        assertThat(texts("#open .tag")).isEmpty();

        open(Reports.html(feedback));
        assertThat(browser.driver().getTitle() + browser.text("body")).doesNotContain("Staff copy");
    }

    private static ExplainedCause cause(boolean proved, String firstSign, String mended, String... checks) {
        var cause = new FailureCause("player.move", List.of(checks), 4, "Player.java", 3, proved, null);
        return new ExplainedCause(cause, firstSign, "  a();", mended);
    }

    @Test
    void aCauseShowsItsLineAndPromisesOnlyWhatWasMeasured() throws IOException, InterruptedException {
        ExplainedResult plain = Reports.feedback(
                Reports.overstep("a", null, 3, 9),
                bare("a1", "a", false),
                bare("b", null, false),
                bare("b1", "b", false),
                bare("b2", "b", false),
                bare("c", null, false),
                bare("c1", "c", false));
        List<ExplainedCause> causes = List.of(
                cause(true, "On tick 3 the player is too far.", "b(\"<i>\");", "a", "a1"),
                cause(false, "", "", "b", "b1", "b2"),
                cause(true, "", "", "c"));
        open(ReportPage.forStaff(
                new ExplainedResult(
                        plain.result(), "r1", plain.findings(), causes, null, List.of(), Reports.SOURCES, null),
                Reports.ASSIGNMENT,
                "Student A",
                List.of()));
        assertThat(browser.text("#a .body")).startsWith("On tick 3 the player is too far.\nThe player went too far.");
        assertThat(browser.text("#a .where").lines())
                .containsExactly(causes.get(0).advice(), "Your line", "a();", "With the change", "b(\"<i>\");");
        assertThat(browser.text("#b .where").lines())
                .containsExactly(causes.get(1).advice(), "Your line", "a();");
        assertThat(texts(".first-sign")).hasSize(1);
        assertThat(texts(".followers .where")).isEmpty();
        assertThat(texts(".followers > summary"))
                .containsExactly(
                        "The same change mends 1 more",
                        "2 more failures begin in the same way or test the same rule",
                        "1 more failure begins in the same way or tests the same rule");
        browser.find("#a .where a").click();
        browser.awaitText("li:target", "a();");
    }

    /** A check that fails as these steps do on a game that scores, and plays a sound twice, on tick 2. */
    private ScoredCheck judged(String id, String steps) throws IOException {
        Game game = Reports.ASSIGNMENT.game();
        Path file = Files.writeString(folder.resolve(id + ".yaml"), "title: t\nsteps: [" + steps + "]");
        var reader =
                new ScenarioReader(new ScenarioDefaults(game, game.defaultOptions(), 0, folder, NamedFigures.NONE));
        List<Frame> frames = Reports.frames(
                3,
                tick -> new Frame(
                        tick,
                        tick == 0,
                        GameStatus.CONTINUE_GAME,
                        tick < 2 ? 0 : 9,
                        3,
                        0,
                        "Mine",
                        tick == 2 ? List.of("spray", "spray") : List.of(),
                        tick == 3 ? List.of(new Shown(0, "spray", 1, 1)) : List.of()));
        ScenarioFailure failure = ScenarioJudge.judge(reader.read(file, id), new ReplayTrace(frames, null, Map.of()))
                .orElseThrow();
        return failed(id, "player.move", failure.message());
    }

    @Test
    void aSentenceNamesTheFaultAndGivesWhatItCounts() throws IOException {
        Object nine = IntStream.rangeClosed(1, 9).mapToObj(x -> List.of(x, 1)).toList();
        RawResult result = graded(
                judged("places", "{wait: 3, expect: {spray: " + nine + "}}"),
                judged("twice", "{within: 3, expect: {sounds: [spray]}}"),
                judged("early", "{wait: 3, sometime: {score: 0, spray: {count: 1}}}"),
                judged("lines", "{wait: 1, expect: {anyOf: [{text: One}, {text: Two}]}}"));
        var only = new NextMilestone("part-1", "The board", 1, 1, 2, 5, List.of(), Set.of());
        open(Reports.html(new ExplainedResult(result, "r1", List.of(), List.of(), only, List.of(), Map.of(), null)));
        assertThat(browser.text("#places")).contains("The 9 places for spray are (1, 1), ", "(8, 1) and (9, 1).");
        assertThat(browser.text("#twice")).contains("on tick 2, when your game played spray (twice)");
        assertThat(browser.text("#early")).contains("ends too early: on tick 2, the score is 9.");
        assertThat(browser.text("#lines pre").lines().map(String::strip))
                .contains("yours:    \"Mine\"")
                .filteredOn(line -> line.contains("One") || line.contains("Two"))
                .hasSize(2);
        assertThat(browser.text(".milestone")).contains("The board").doesNotContain("1 of 1");
    }
}
