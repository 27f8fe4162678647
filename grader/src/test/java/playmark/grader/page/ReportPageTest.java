package playmark.grader.page;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.page.Reports.HOSTILE;
import static playmark.grader.page.Reports.SOURCES;
import static playmark.grader.page.Reports.bare;
import static playmark.grader.page.Reports.failed;
import static playmark.grader.page.Reports.feedback;
import static playmark.grader.page.Reports.graded;
import static playmark.grader.page.Reports.html;
import static playmark.grader.page.Reports.overstep;
import static playmark.grader.page.Reports.passed;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.Milestone;
import playmark.grader.display.Renderer;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.feedback.StudentClass;
import playmark.grader.report.Reader;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.unittests.TestRun;

class ReportPageTest {
    private static final Result PASSING = graded(passed("player/move", Part.BEHAVIOUR, "player.move"));

    private static Document page(Feedback feedback) {
        return Jsoup.parse(html(feedback));
    }

    private static Document page(Result result, Map<String, String> sources) {
        return page(new Feedback(result, "r1", List.of(), null, List.of(), sources, null));
    }

    private static List<String> ids(Document page, String selector) {
        return page.select(selector).eachAttr("id");
    }

    @Test
    void theScoreIsGivenByPartAndByRuleUnderTheRevision() {
        Document page = page(
                graded(
                        passed("player/a", Part.BEHAVIOUR, "player.move"),
                        failed("player/b c", "player.move", "No."),
                        passed("design/fields", Part.DESIGN, "design.fields")),
                Map.of());
        assertThat(page.select(".top p").text()).isEqualTo("Bug Blast · revision r1");
        assertThat(page.select(".tile b").eachText()).containsExactly("6 / 8", "3 / 5", "3 / 3");
        assertThat(page.select(".rules summary").eachText())
                .containsExactly("✗ player.move 3 / 5", "✓ design.fields 3 / 3");
        assertThat(page.select(".rules a").eachAttr("href")).containsExactly("#player/b%20c");
        assertThat(page.select(".cause blockquote").text())
                .contains("LEFT takes 1 from x")
                .doesNotContain("`", "**");
    }

    @Test
    void onlyAPageWithAReplayCarriesTheRendererAndTheArt() {
        String art = Reports.ASSIGNMENT.game().art();
        assertThat(html(Feedback.of(PASSING, "r1")))
                .contains("Full marks")
                .doesNotContain("Renderer", "playmarkArt", "What to fix");
        assertThat(html(feedback(overstep("a", null, 3, 5)))).contains(Renderer.script(), art);
    }

    @Test
    void followersAndLaterMilestonesAreFoldedAndOnlyTheFirstCausesAreOpen() {
        Document page = page(feedback(
                bare("a", null, false),
                bare("a1", "a", false),
                bare("a2", "a1", true),
                bare("z", null, true),
                bare("z1", "z", true),
                bare("b", "z", false),
                bare("c", "stripped", false),
                bare("d", null, false)));
        assertThat(ids(page, ".check[open]")).containsExactly("a", "b", "c");
        assertThat(ids(page, ".followers:not([open]) > .check")).containsExactly("a1", "a2", "z1");
        assertThat(ids(page, ".later:not([open]) .check")).containsExactly("z", "z1");
        assertThat(page.expectFirst(".followers > summary").text())
                .isEqualTo("2 more failures probably follow from this one (4 points)");
    }

    @Test
    void failuresThatFollowEachOtherAreBothShown() {
        assertThat(ids(page(feedback(bare("a", "b", false), bare("b", "a", false))), ".cause > .check"))
                .containsExactly("a", "b");
    }

    @Test
    void aHiddenFailureWithNoFindingIsListedUnderItsMilestone() {
        List<Milestone> milestones = Reports.ASSIGNMENT.milestones();
        String laterRule = milestones.get(1).rules().get(0);
        var hidden = new Check("secret", Part.BEHAVIOUR, laterRule, "Hidden", true, Check.Status.FAILED, 0, 1, "");
        Result result = graded(failed("now", milestones.get(0).rules().get(0), "No."), hidden);
        var next = new NextMilestone("first", "The board", 1, 6, 2, 5, List.of());
        Document page = page(new Feedback(result, "r1", List.of(), next, List.of(), Map.of(), null));
        assertThat(page.select(".milestone").text()).contains("The board", "Milestone 1 of 6", "2 of 5");
        assertThat(ids(page, ".later .check")).containsExactly("secret");
        assertThat(page.select("#secret").text()).contains("This scenario is hidden");
        assertThat(page.select(".replay, .lead:empty, pre")).isEmpty();
    }

    @Test
    void anOnlyMilestoneIsNamedButNotCounted() {
        var only = new NextMilestone("part-1", "The board", 1, 1, 2, 5, List.of());
        Result result = graded(failed("now", "level.layout", "No."));
        var feedback = new Feedback(result, "r1", List.of(), only, List.of(), Map.of(), null);

        assertThat(page(feedback).select(".milestone").text())
                .isEqualTo("Your milestone: The board Scenarios that pass: 2 of 5.");
        assertThat(TerminalReport.of(feedback, Reports.ASSIGNMENT, new Reader("grade", "report.html", true, false)))
                .contains("Milestone: The board.")
                .doesNotContain("1 of 1");
    }

    @Test
    void aPlaceLinksToItsLineUnlessItIsUnknownOrAmbiguous() {
        String message = "Player.java:3, Player.java:5, Player.java:0, MyPlayer.java:1, Player.java:99999999999";
        Result result = graded(failed("a", "player.move", message));
        Document page = page(result, SOURCES);
        assertThat(page.select(".lead").text()).isEqualTo(message);
        assertThat(page.select(".lead a").eachText()).containsExactly("Player.java:3");
        String anchor = page.expectFirst(".lead a").attr("href").substring(1);
        assertThat(page.expectFirst("[id='" + anchor + "']").wholeText()).isEqualTo("  a();");
        Document twins = page(result, Map.of("a/Player.java", "1\n2\n3", "b/Player.java", "1\n2\n3"));
        assertThat(twins.select(".lead a")).isEmpty();
    }

    @Test
    void coverageIsMarkedWithSignsBesideTheTests() {
        var file = new TestRun.File(
                "elsewhere/Player.java",
                1,
                2,
                List.of(
                        new TestRun.Line(1, 3, 0, 0, 0),
                        new TestRun.Line(2, 3, 0, 1, 1),
                        new TestRun.Line(3, 0, 2, 0, 0)));
        List<TestRun.Result> tests = List.of(
                new TestRun.Result("T > a()", TestRun.Outcome.COUNTED, ""),
                new TestRun.Result("T > b()", TestRun.Outcome.NO_ASSERTION, "Add one."));
        var run = new TestRun("", tests, 1, 2, List.of(file));
        Document page = page(new Feedback(PASSING, "r1", List.of(), null, List.of(), SOURCES, run));
        assertThat(page.select(".listing i").eachText()).containsExactly("✓", "◐ 1/2", "✗");
        assertThat(page.select(".file > summary").text()).endsWith("2 of 3 lines, 1 of 2 branches");
        assertThat(page.select(".uncounted").text()).isEqualTo("Asserts nothing: T > b() Add one.");
        assertThat(page.select(".own-tests details li").eachText()).containsExactly("T > a()");
    }

    @Test
    void aHugeSourceIsCutAndSaysSo() {
        Document page = page(PASSING, Map.of("A.java", "\n".repeat(Sources.MOST_LINES + 1)));
        assertThat(page.select(".listing li")).hasSize(Sources.MOST_LINES);
        assertThat(page.select(".file > p").text()).startsWith("The rest is left out");
    }

    @Test
    void classesNestUnderTheProvidedClassThatTheyExtend() {
        List<StudentClass> classes = List.of(
                new StudentClass("game.Actor", "playmark.skeleton.GraphObject", true, List.of()),
                new StudentClass("game.Bug", "game.Actor", false, List.of("simple-zumi", "complex-zumi")));
        Document page = page(new Feedback(PASSING, "r1", List.of(), null, classes, Map.of(), null));
        assertThat(page.select(".tree").text()).startsWith("GraphObject provided Actor abstract");
        assertThat(page.select(".tree > li li li").text()).isEqualTo("Bug draws Simple Zumi, Complex Zumi");
    }

    @Test
    void aChainOfClassesTooDeepToDrawIsCut() {
        List<StudentClass> chain = IntStream.range(1, 500)
                .mapToObj(i -> new StudentClass("C" + i, "C" + (i - 1), false, List.of()))
                .toList();
        Document page = page(new Feedback(PASSING, "r1", List.of(), null, chain, Map.of(), null));
        assertThat(page.select(".tree").text()).endsWith("C20 and more below it");
    }

    @Test
    void theGradersErrorIsNoZeroAndAnUngradableSubmissionLinksToItsFault() {
        List<Check> checks = List.of(failed("a", "player.move", ""));
        Document ours = page(new Result("T", Result.Status.GRADER_ERROR, "Disk full", List.of(), checks), Map.of());
        assertThat(ours.select(".tile b").eachText()).containsExactly("No score");
        assertThat(ours.text()).contains("not a zero", "Disk full");
        Document theirs =
                page(new Result("T", Result.Status.UNGRADABLE, "Player.java:2: no", List.of(), checks), SOURCES);
        assertThat(theirs.select(".tile b").eachText()).containsExactly("0 / 2");
        assertThat(theirs.select("pre a").eachText()).containsExactly("Player.java:2");
        assertThat(theirs.select(".check, .rules")).isEmpty();
    }

    @Test
    void whateverAStudentWroteStaysText() {
        Document page = page(Reports.hostile());
        assertThat(page.select("img, [onerror]")).isEmpty();
        assertThat(page.select("script:not([type])")).hasSize(1);
        assertThat(page.expectFirst(".replay script").data()).doesNotContain("<");
        for (String place :
                List.of(".note", ".lead", ".calls pre", ".printed", ".mistake", ".tree", ".uncounted", ".listing")) {
            assertThat(page.select(place).text()).as(place).contains(HOSTILE);
        }
    }

    @Test
    void manyLongFailuresKeepOnlyTheTicksAroundEachAndRenderTheSameTwice() {
        Finding model = overstep("model", null, 1000, 1500);
        Feedback feedback = feedback(IntStream.range(0, 160)
                .mapToObj(i -> Reports.finding("f" + i, null, false, 1000, model.expected(), model.actual()))
                .toArray(Finding[]::new));
        String html = html(feedback);
        assertThat(html).isEqualTo(html(feedback)).hasSizeLessThan(500_000);
        Document page = Jsoup.parse(html);
        assertThat(page.expectFirst("#f0 .replay").attr("data-first")).isEqualTo("0");
        Element folded = page.expectFirst("#f100 .replay");
        assertThat(folded.attr("data-first")).isEqualTo("988");
        assertThat(folded.attr("data-keys")).isEqualTo("\n".repeat(11) + "right" + "\n".repeat(4));
    }
}
