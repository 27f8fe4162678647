package playmark.grader.feedback.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.WorkerAnswerCache;

@Tag("slow")
class BugSearchTest {
    private static final ResultExplainer EXPLAINER = new ResultExplainer(SUITE);

    private final Map<String, String> sources = new TreeMap<>(BugBlastFixtures.REFERENCE.main());
    private final WorkerAnswerCache cache = WorkerAnswerCache.none();

    /** Gives the line of the slip. */
    private int slip(String type, String find, String replacement) {
        String text = sources.get("bugblast/" + type + ".java");
        sources.put("bugblast/" + type + ".java", text.replace(find, replacement));
        return (int) text.substring(0, text.indexOf(find) + 1).lines().count();
    }

    private ObservedResult graded(WorkerAnswerCache answers) {
        return new SubmissionGrader(SUITE, WORKERS, CheckSelection.ALL)
                .examine(BugBlastFixtures.game(sources), answers);
    }

    private List<FailureCause> causes() {
        ObservedResult graded = graded(cache);
        ExplainedResult found = EXPLAINER.search(graded, WORKERS, cache);
        assertThat(EXPLAINER.troubles()).isEmpty();
        assertThat(found.result()).isEqualTo(graded.result());
        return found.stored("").causes();
    }

    @Test
    void correctWorkHasNoCause() {
        assertThat(causes()).isEmpty();
    }

    @Test
    void threeBugsAreProvedOneAfterAnotherAndAccountForEveryPointLost() {
        int fuse = slip("BugSprayer", "FUSE = 40", "FUSE = 30");
        int points = slip("Goodie", "POINTS = 1000", "POINTS = 10");
        int limit = slip("Player", "< sprayerLimit()", "<= sprayerLimit()");

        List<FailureCause> causes = causes();

        assertThat(causes)
                .extracting(FailureCause::file, FailureCause::line, FailureCause::proved)
                .containsExactlyInAnyOrder(
                        tuple("BugSprayer.java", fuse, true),
                        tuple("Goodie.java", points, true),
                        tuple("Player.java", limit, true));
        assertThat(causes).extracting(FailureCause::rule).contains("sprayer.fuse", "goodie.pickup", "sprayer.limit");
        assertThat(causes).isSortedAccordingTo(Comparator.comparingDouble(cause -> -cause.points()));
        assertThat(PointsMath.sum(causes, FailureCause::points))
                .isEqualTo(PointsMath.round(
                        80 - BugBlastFixtures.score(graded(cache).result(), RubricPart.BEHAVIOUR)));
    }

    @Test
    void aForgottenPartOfAConditionIsProved() {
        int line = slip("StudentWorld", "!exitsShown && ", "");

        assertThat(causes())
                .extracting(FailureCause::file, FailureCause::line, FailureCause::proved)
                .containsExactly(tuple("StudentWorld.java", line, true));
    }

    @Test
    void aCrashThatNoEditMendsIsOneUnprovedCauseAtItsLine() {
        int line = slip(
                "ComplexZumi",
                "return PathFinder.firstStep(getWorld().mapZumiObstacles(), this, player);",
                "throw new IllegalStateException();");

        assertThat(causes())
                .extracting(FailureCause::file, FailureCause::line, FailureCause::proved)
                .containsExactly(tuple("ComplexZumi.java", line, false));
    }

    @Test
    void aStudentSeesTheLineButNeitherTheEditNorAHiddenScenarioAndARegradeSearchesNoMore(@TempDir Path folder) {
        int line = slip("Goodie", "POINTS = 1000", "POINTS = 7");

        ExplainedResultViews views = EXPLAINER.searchForBoth(graded(cache), WORKERS, cache);

        List<String> hidden = SUITE.entries().stream()
                .filter(entry -> entry.scenario().hidden())
                .map(ScenarioSuite.Entry::id)
                .toList();
        assertThat(views.whole().causes().get(0).cause().checks()).containsAnyElementsOf(hidden);
        assertThat(views.visible().causes().get(0).cause().checks()).doesNotContainAnyElementsOf(hidden);
        assertThat(TerminalReport.of(views.whole(), SUITE.assignment(), ReportAudience.AT_HOME))
                .contains("POINTS = 1000;");
        assertThat(TerminalReport.of(views.visible(), SUITE.assignment(), ReportAudience.AT_HOME))
                .contains("A small change at Goodie.java:" + line + " mends", "POINTS = 7;")
                .doesNotContain("POINTS = 1000");

        cache.write(folder.resolve("evidence"));
        WorkerAnswerCache again = WorkerAnswerCache.read(folder.resolve("evidence"));
        assertThat(EXPLAINER
                        .searchForBoth(graded(again), WORKERS, again)
                        .whole()
                        .causes())
                .isEqualTo(views.whole().causes());
        assertThat(again.hasGrown()).isFalse();
    }

    @Test
    void theReportLeadsWithWhatWentWrongFirstAndARunOutOfTimeTriesNoEdit() {
        slip("BugSprayer", "FUSE = 40", "FUSE = 30");

        ExplainedCause cause = new ResultExplainer(SUITE, Instant.MIN)
                .search(graded(cache), WORKERS, cache)
                .causes()
                .get(0);

        assertThat(cause.cause().rule()).isEqualTo("sprayer.fuse");
        assertThat(cause.cause().file()).isNull();
        assertThat(cause.firstSign()).matches("|.*tick 30: its spray count is \\d+ too high.*");
    }
}
