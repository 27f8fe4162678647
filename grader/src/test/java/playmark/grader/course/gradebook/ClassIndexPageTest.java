package playmark.grader.course.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.gradebook.Classes.graded;
import static playmark.grader.course.gradebook.Classes.graderError;
import static playmark.grader.course.gradebook.Classes.ungradable;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.export.LmsKind;

class ClassIndexPageTest {
    private static final Document PAGE = page(
            graded("A", "1", "advice/short"),
            graded("B", "2", "spray/fades"),
            graded("C", "3", "spray/fades"),
            graded("D", "4", "spray/fades", "player/walks", "player/stops"),
            ungradable("E", "5"),
            graderError("F", "6"));

    private static Document page(GradebookRow... rows) {
        return Jsoup.parse(ClassIndexPage.of(Classes.of(LmsKind.NONE, rows)));
    }

    /** The names that are left in the list when a button filters it. */
    private static List<String> listedBy(Element button) {
        return PAGE.select(".list tr[data-tags~=\\b" + button.attr("data-tag") + "\\b] a")
                .eachText();
    }

    @Test
    void theHistogramCountsEveryGradeOnceAndNoGraderError() {
        List<Element> bars = PAGE.select(".histogram button");
        assertThat(bars)
                .extracting(bar -> String.join("", listedBy(bar)))
                .containsExactly("E", "D", "", "", "", "", "", "", "BC", "A");
        assertThat(PAGE.select(".histogram text").eachText()).containsExactly("1", "1", "2", "1");
        assertThat(PAGE.select(".histogram rect").eachAttr("height")).containsExactly("50%", "50%", "100%", "50%");
        assertThat(PAGE.select(".tiles").text()).contains("Median / 100 87.5 Mean 57", "1 with full marks");
    }

    @Test
    void aCauseCountsEachGradedSubmissionOnceAndTheCommonestIsFirst() {
        assertThat(PAGE.select(".cause").eachText())
                .containsExactly(
                        "3 spray 75% of those graded · 37.5 points lost in all Spray <fades>. B C D",
                        "1 player 25% of those graded · 77.5 points lost in all The player walks. D");
        assertThat(listedBy(PAGE.expectFirst(".cause button"))).containsExactly("B", "C", "D");
    }

    @Test
    void ofTwoCausesThatAreAsCommonTheDearerIsFirst() {
        assertThat(page(graded("A", "1", "design/private"), graded("B", "2", "player/walks"))
                        .select(".cause summary code")
                        .eachText())
                .containsExactly("player", "design");
    }

    @Test
    void testsThatCoverEnoughAreNoFailureThoughBehaviourScalesTheirScore() {
        var scaled = new ScoredCheck(
                "tests/coverage", RubricPart.TESTS, "tests.coverage", "", false, ScoredCheck.Status.FAILED, 9, 10, "");
        var result = new RawResult("Project 3", RawResult.Status.GRADED, "", List.of(), List.of(scaled));
        GradebookRow row = Classes.row(Classes.handin("A", "1"), result);
        assertThat(row.failed()).containsExactly("tests/coverage");
        assertThat(GradebookRow.of(
                                row.handin(),
                                result,
                                check -> check.part() == RubricPart.TESTS,
                                List.of(),
                                row.grades(),
                                false)
                        .failed())
                .isEmpty();
    }

    @Test
    void studentsWhoFailedExactlyTheSameChecksAreAGroup() {
        assertThat(PAGE.select("#groups .shared").eachText()).containsExactly("2 B C About spray/fades");
        assertThat(listedBy(PAGE.expectFirst("#groups button"))).containsExactly("B", "C");
    }

    @Test
    void groupsAndChecksPastTheFirstFewAreFoldedAndNotLost() {
        List<String> ids = List.of("player/walks", "player/stops", "spray/fades", "design/private");
        GradebookRow[] rows = new GradebookRow[10];
        for (int i = 0; i < rows.length; i++) {
            List<String> failed = i < 8 ? List.of(ids.get(i / 2)) : ids;
            rows[i] = graded("S" + i, String.valueOf(i), failed.toArray(String[]::new));
        }
        Document page = page(rows);
        assertThat(page.select("#groups > .shared")).hasSize(4);
        assertThat(page.select("#groups > details a").eachText()).containsExactly("S8", "S9");
        assertThat(page.select("#groups > details li").eachAttr("title")).containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void theListHasASortButtonForEachColumnAndNoScoreForAGraderError() {
        assertThat(PAGE.select(".list thead button").eachText())
                .containsExactly("Student", "Status", "Score", "behaviour", "design", "Failed");
        assertThat(PAGE.select(".list tbody tr").eachText())
                .containsExactly(
                        "A 1 graded 100 90 10 0",
                        "B 2 graded 87.5 77.5 10 1",
                        "C 3 graded 87.5 77.5 10 1",
                        "D 4 graded 10 0 10 3",
                        "E 5 ungradable World.java:3: List<Actor> is not known 0 0 0",
                        "F 6 grader error The disk is full.");
    }

    @Test
    void aLinkOpensTheReportWhateverTheId() {
        String id = "Étudiant #1 + 50% & 'co'";
        String link = page(graded("A", id)).expectFirst(".list a").attr("href");
        assertThat(URI.create(link).getPath()).isEqualTo("submissions/" + id + "/report.html");
    }

    @Test
    void usersTextStaysText() {
        String text = "\"'><i onclick=x>{{title}}&amp;]]></script>\0\033";
        var check =
                new ScoredCheck(text, RubricPart.BEHAVIOUR, text, text, false, ScoredCheck.Status.FAILED, 0, 1, text);
        var result = new RawResult(text, RawResult.Status.GRADED, text, List.of(), List.of(check));
        List<GradebookRow> rows = List.of(
                Classes.row(Classes.handin(text, text), result), Classes.row(Classes.handin(text, "2"), result));
        String html = ClassIndexPage.of(new ClassResults(
                text,
                text,
                LmsKind.NONE,
                List.of(check),
                0,
                Map.of(text, text),
                rows,
                List.of(),
                List.of(text),
                List.of(),
                text));
        Document page = Jsoup.parse(html);
        assertThat(html).doesNotContain("\0", "\033");
        assertThat(page.select("i, [onclick]")).isEmpty();
        assertThat(List.of(
                        "h1",
                        ".strays code",
                        ".cause p",
                        ".students a",
                        "#groups li",
                        ".members a",
                        ".list a",
                        ".list td small"))
                .extracting(place -> page.expectFirst(place).text())
                .containsOnly("\"'><i onclick=x>{{title}}&amp;]]></script><U+0000><U+001B>");
    }

    @Test
    void theSecurityPolicyAllowsThePagesOwnStyleAndScript() throws NoSuchAlgorithmException {
        String policy = PAGE.expectFirst("meta[http-equiv]").attr("content");
        for (String tag : List.of("style", "script")) {
            byte[] hash = MessageDigest.getInstance("SHA-256")
                    .digest(PAGE.expectFirst(tag).data().getBytes(StandardCharsets.UTF_8));
            assertThat(policy)
                    .contains(tag + "-src 'sha256-" + Base64.getEncoder().encodeToString(hash) + "'");
        }
        assertThat(PAGE.select("[style], [src], link")).isEmpty();
    }

    @Test
    void aClassWithNoGradeHasNoAverage() {
        assertThat(page(graderError("A", "1")).select(".tiles").text()).contains("Grader errors 1", "Mean –");
    }
}
