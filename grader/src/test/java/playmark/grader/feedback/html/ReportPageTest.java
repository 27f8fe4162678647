package playmark.grader.feedback.html;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.feedback.html.Reports.HOSTILE;
import static playmark.grader.feedback.html.Reports.SOURCES;
import static playmark.grader.feedback.html.Reports.bare;
import static playmark.grader.feedback.html.Reports.failed;
import static playmark.grader.feedback.html.Reports.feedback;
import static playmark.grader.feedback.html.Reports.graded;
import static playmark.grader.feedback.html.Reports.html;
import static playmark.grader.feedback.html.Reports.overstep;
import static playmark.grader.feedback.html.Reports.passed;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.Milestone;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.feedback.StudentClassNode;
import playmark.grader.feedback.renderer.RendererScript;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.sandbox.studenttests.FaultResults;
import playmark.grader.sandbox.studenttests.StudentTestResults;

class ReportPageTest {
    private static final RawResult PASSING = graded(passed("player/move", RubricPart.BEHAVIOUR, "player.move"));

    private static Document page(ExplainedResult feedback) {
        return Jsoup.parse(html(feedback));
    }

    private static Document page(RawResult result, Map<String, String> sources) {
        return page(new ExplainedResult(result, "r1", List.of(), List.of(), null, List.of(), sources, null));
    }

    private static List<String> ids(Document page, String selector) {
        return page.select(selector).eachAttr("id");
    }

    @Test
    void theScoreIsGivenByPartAndByRuleUnderTheRevision() {
        Document page = page(
                graded(
                        passed("player/a", RubricPart.BEHAVIOUR, "player.move"),
                        failed("player/b c", "player.move", "No."),
                        passed("design/fields", RubricPart.DESIGN, "design.fields")),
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
        assertThat(html(ExplainedResult.of(PASSING, "r1")))
                .contains("Full marks")
                .doesNotContain("Renderer", "playmarkArt", "What to fix");
        assertThat(html(feedback(overstep("a", null, 3, 5)))).contains(RendererScript.script(), art);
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
                .isEqualTo("2 more failures begin in the same way or test the same rule");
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
        var hidden = new ScoredCheck(
                "secret", RubricPart.BEHAVIOUR, laterRule, "Hidden", true, ScoredCheck.Status.FAILED, 0, 1, "");
        RawResult result = graded(failed("now", milestones.get(0).rules().get(0), "No."), hidden);
        var next = new NextMilestone("first", "The board", 1, 6, 2, 5, List.of(), Set.of(laterRule));
        Document page = page(new ExplainedResult(result, "r1", List.of(), List.of(), next, List.of(), Map.of(), null));
        assertThat(page.select(".milestone").text()).contains("The board", "Milestone 1 of 6", "2 of 5");
        assertThat(ids(page, ".later .check")).containsExactly("secret");
        assertThat(page.select("#secret").text()).contains("This scenario is hidden");
        assertThat(page.select(".replay, .lead:empty, pre")).isEmpty();
    }

    @Test
    void anOnlyMilestoneIsNamedButNotCounted() {
        var only = new NextMilestone("part-1", "The board", 1, 1, 2, 5, List.of(), Set.of());
        RawResult result = graded(failed("now", "level.layout", "No."));
        var feedback = new ExplainedResult(result, "r1", List.of(), List.of(), only, List.of(), Map.of(), null);

        assertThat(page(feedback).select(".milestone").text())
                .isEqualTo("Your milestone: The board Scenarios that pass: 2 of 5.");
        assertThat(TerminalReport.of(
                        feedback, Reports.ASSIGNMENT, new ReportAudience("grade", "report.html", true, false)))
                .contains("Milestone: The board.")
                .doesNotContain("1 of 1");
    }

    @Test
    void aPlaceLinksToItsLineUnlessItIsUnknownOrAmbiguous() {
        String message = "Player.java:3, Player.java:5, Player.java:0, MyPlayer.java:1, Player.java:99999999999";
        RawResult result = graded(failed("a", "player.move", message));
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
        var file = new StudentTestResults.File(
                "elsewhere/Player.java",
                1,
                2,
                List.of(
                        new StudentTestResults.Line(1, 3, 0, 0, 0),
                        new StudentTestResults.Line(2, 3, 0, 1, 1),
                        new StudentTestResults.Line(3, 0, 2, 0, 0)));
        List<StudentTestResults.Result> tests = List.of(
                new StudentTestResults.Result("T > a()", StudentTestResults.Outcome.COUNTED, ""),
                new StudentTestResults.Result("T > b()", StudentTestResults.Outcome.NO_ASSERTION, "Add one."));
        var run = new StudentTestResults("", tests, 1, 2, List.of(file), FaultResults.NONE, false);
        Document page = page(new ExplainedResult(PASSING, "r1", List.of(), List.of(), null, List.of(), SOURCES, run));
        assertThat(page.select(".listing i").eachText()).containsExactly("✓", "◐ 1/2", "✗");
        assertThat(page.select(".file > summary").text()).endsWith("2 of 3 lines, 1 of 2 branches");
        assertThat(page.select(".uncounted").text()).isEqualTo("Asserts nothing: T > b() Add one.");
        assertThat(page.select(".own-tests details li").eachText()).containsExactly("T > a()");
    }

    @Test
    void aHugeSourceIsCutAndSaysSo() {
        Document page = page(PASSING, Map.of("A.java", "\n".repeat(SourceListingModel.MOST_LINES + 1)));
        assertThat(page.select(".listing li")).hasSize(SourceListingModel.MOST_LINES);
        assertThat(page.select(".file > p").text()).startsWith("The rest is left out");
    }

    @Test
    void classesNestUnderTheProvidedClassThatTheyExtend() {
        List<StudentClassNode> classes = List.of(
                new StudentClassNode("game.Actor", "playmark.skeleton.GraphObject", true, List.of()),
                new StudentClassNode("game.Bug", "game.Actor", false, List.of("simple-zumi", "complex-zumi")));
        Document page = page(new ExplainedResult(PASSING, "r1", List.of(), List.of(), null, classes, Map.of(), null));
        assertThat(page.select(".tree").text()).startsWith("GraphObject provided Actor abstract");
        assertThat(page.select(".tree > li li li").text()).isEqualTo("Bug draws Simple Zumi, Complex Zumi");
    }

    @Test
    void aChainOfClassesTooDeepToDrawIsCut() {
        List<StudentClassNode> chain = IntStream.range(1, 500)
                .mapToObj(i -> new StudentClassNode("C" + i, "C" + (i - 1), false, List.of()))
                .toList();
        Document page = page(new ExplainedResult(PASSING, "r1", List.of(), List.of(), null, chain, Map.of(), null));
        assertThat(page.select(".tree").text()).endsWith("C20 and more below it");
    }

    @Test
    void theGradersErrorIsNoZeroAndAnUngradableSubmissionLinksToItsFault() {
        List<ScoredCheck> checks = List.of(failed("a", "player.move", ""));
        Document ours =
                page(new RawResult("T", RawResult.Status.GRADER_ERROR, "Disk full", List.of(), checks), Map.of());
        assertThat(ours.select(".tile b").eachText()).containsExactly("No score");
        assertThat(ours.text()).contains("not a zero", "Disk full");
        Document theirs =
                page(new RawResult("T", RawResult.Status.UNGRADABLE, "Player.java:2: no", List.of(), checks), SOURCES);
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
        ExplainedFailure model = overstep("model", null, 1000, 1500);
        ExplainedResult feedback = feedback(IntStream.range(0, 160)
                .mapToObj(i -> Reports.finding("f" + i, null, false, 1000, model.expected(), model.actual()))
                .toArray(ExplainedFailure[]::new));
        String html = html(feedback);
        assertThat(html).isEqualTo(html(feedback)).hasSizeLessThan(500_000);
        Document page = Jsoup.parse(html);
        assertThat(page.expectFirst("#f0 .replay").attr("data-first")).isEqualTo("0");
        Element folded = page.expectFirst("#f100 .replay");
        assertThat(folded.attr("data-first")).isEqualTo("988");
        assertThat(folded.attr("data-keys")).isEqualTo("\n".repeat(11) + "right" + "\n".repeat(4));
    }
}
