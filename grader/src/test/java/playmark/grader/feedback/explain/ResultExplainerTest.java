package playmark.grader.feedback.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.game;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.StudentClassNode;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.judge.FailureSymptom;

@Tag("slow")
class ResultExplainerTest {
    private static final ResultExplainer EXPLAINER = new ResultExplainer(SUITE);
    private static final Assignment ASSIGNMENT = SUITE.assignment();
    private static final SubmissionSources STILL = referenceWith("Player.java", "moveTo(x, y);", "");

    private static ObservedResult examine(SubmissionSources submission, String only, WorkerAnswerCache evidence) {
        CheckSelection selection = only.isEmpty() ? CheckSelection.ALL : CheckSelection.matching(only, SUITE);
        return new SubmissionGrader(SUITE, WORKERS, selection).examine(submission, evidence);
    }

    private static ExplainedResult explain(SubmissionSources submission, String only) {
        ExplainedResult feedback = EXPLAINER.explain(examine(submission, only, WorkerAnswerCache.none()), WORKERS);
        assertThat(EXPLAINER.troubles()).isEmpty();
        return feedback;
    }

    private static String text(ExplainedResult feedback) {
        return TerminalReport.of(feedback, ASSIGNMENT, ReportAudience.AT_HOME);
    }

    private static List<String> roots(ExplainedResult feedback) {
        return feedback.findings().stream()
                .filter(finding -> finding.follows() == null && !finding.later())
                .map(finding -> finding.check().rule())
                .toList();
    }

    private static long lineOf(SubmissionSources submission, String file, String code) {
        String source = submission.main().get("bugblast/" + file);
        return source.substring(0, source.indexOf(code) + 1).lines().count();
    }

    @Test
    void theStarterSeesItsFirstMilestoneOnOneScreen() {
        ExplainedResult feedback = explain(SubmissionReader.read(ASSIGNMENT.starter()), "");

        assertThat(roots(feedback)).containsExactly("level.layout");
        assertThat(feedback.findings()).hasSameSizeAs(SUITE.entries());
        assertThat(text(feedback))
                .contains("Next milestone, 1 of 6", "No player was made", "Later milestones:", SUITE.revision())
                .doesNotContain("\033");
        assertThat(text(feedback).lines()).hasSizeLessThan(50);
    }

    @Test
    void anEarlySlipHidesNoOtherRootCause() {
        Map<String, String> sources = new TreeMap<>(
                referenceWith("StudentWorld.java", "Bonus: %6d", "Bonus: %d").main());
        sources.computeIfPresent("bugblast/Player.java", (path, code) -> code.replace("LIMIT = 2", "LIMIT = 3"));
        ExplainedResult feedback = explain(game(sources), "");

        assertThat(feedback.next()).isNull();
        assertThat(roots(feedback)).startsWith("sprayer.limit", "status.line");
        assertThat(feedback.classes())
                .extracting(StudentClassNode::name)
                .containsSubsequence("bugblast.StudentWorld", "bugblast.Actor", "bugblast.Zumi", "bugblast.SimpleZumi");
    }

    @Test
    void oneExceptionIsOneFailureWithWhatWasPrintedBeforeIt() {
        ExplainedResult feedback = explain(
                referenceWith(
                        "Player.java",
                        "moveTo(x, y);",
                        "System.out.println(\"\\033[2J\" + x); throw new IllegalStateException(\"at \" + x);"),
                "");

        assertThat(roots(feedback)).containsExactly("player.move");
        assertThat(text(feedback))
                .contains("Your code printed:", "| <U+001B>[2J")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw new IllegalStateException();", "System.exit(0);", "while (x > -9) {}"})
    void rewordingFaultsChangesNoSymptomAndNoFold(String crash) {
        Map<String, String> sources = new TreeMap<>(
                referenceWith("Player.java", "moveTo(x, y);", crash).main());
        sources.computeIfPresent(
                "bugblast/StudentWorld.java", (path, code) -> code.replace("actor.onSprayed();", "List.of().get(1);"));
        ObservedResult graded = examine(game(sources), "", WorkerAnswerCache.none());
        SubmissionObservations seen = graded.observed();
        Map<String, ReplayTrace> traces = new LinkedHashMap<>(seen.traces());
        traces.replaceAll((id, trace) -> reworded(trace, id + " ran into a SurprisingException."));
        var reworded = new SubmissionObservations(
                seen.sources(), seen.build(), traces, seen.tests(), true, seen.loggedReplayer());

        assertThat(SUITE.entries())
                .allSatisfy(entry -> assertThat(FailureSymptom.all(entry.scenario(), traces.get(entry.id())))
                        .isEqualTo(FailureSymptom.all(
                                entry.scenario(), seen.traces().get(entry.id()))));
        List<ExplainedFailure> findings = EXPLAINER.explain(graded, WORKERS).findings();
        assertThat(findings).anyMatch(finding -> finding.follows() != null);
        assertThat(EXPLAINER
                        .explain(new ObservedResult(graded.result(), reworded), WORKERS)
                        .findings())
                .isEqualTo(findings);
    }

    private static ReplayTrace reworded(ReplayTrace trace, String reason) {
        ReplayFault old = trace.fault();
        ReplayFault fault = old == null
                ? null
                : new ReplayFault(old.tick(), old.kind(), old.detail(), old.stack(), old.cutShort(), reason);
        return new ReplayTrace(trace.frames(), fault, trace.drawnBy());
    }

    @Test
    void aWrongScoreNamesTheLineThatPaidAndTheTick() {
        String pay = "increaseScore(bonus); increaseScore(bonus);";
        SubmissionSources twice = referenceWith("StudentWorld.java", "increaseScore(bonus);", pay);
        ExplainedFailure.Calls calls =
                explain(twice, "level.bonus").findings().get(0).calls().get(0);

        assertThat(calls.what()).matches("increaseScore\\(\\d+\\) was called twice on tick \\d+");
        assertThat(calls.places())
                .containsExactly("StudentWorld.java:" + lineOf(twice, "StudentWorld.java", pay) + " (twice)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Player.java       | moveTo(x, y);                   | ''                | player/move          | moveTo(4, 2) was due on tick 1, but the call never came
            Player.java       | moveTo(x, y);                   | moveTo(x, y + 1); | player/move          | The player was moved to (4, 3) on tick 1:
            StudentWorld.java | decLives();                     | ''                | player.death         | decLives() was due on tick
            StudentWorld.java | playSound(SoundId.REVEAL_EXIT); | ''                | exit/reveal-sound    | playSound(REVEAL_EXIT) was due on tick 1
            StudentWorld.java | actor.removeFromScreen();       | ''                | spray.lifetime       | It should have left the screen on tick
            StudentWorld.java | showStatusLine();               | ''                | status/format        | setGameStatText was never called
            """)
    void theCallThatWasWrongOrMissingIsNamed(String file, String find, String replace, String only, String said) {
        assertThat(text(explain(referenceWith(file, find, replace), only))).contains(said);
    }

    @Test
    void anObjectThatNeverCameIsNotBlamedOnAnotherThatWent() {
        SubmissionSources deaf = referenceWith("StudentWorld.java", "actor.onSprayed();", "");

        assertThat(text(explain(deaf, "spray/chain"))).contains("but your code put none there");
    }

    @Test
    void whatWasAskedForIsNotFolded() {
        ExplainedResult feedback = explain(STILL, "player");

        assertThat(feedback.next()).isNull();
        assertThat(roots(feedback)).hasSameSizeAs(feedback.findings()).hasSizeGreaterThan(2);
        assertThat(text(feedback)).contains("expected", "yours", "@ player", "--only player/move\n");
        assertThat(TerminalReport.of(feedback, ASSIGNMENT, new ReportAudience("grade", "page", true, true)))
                .contains("\033[");
    }

    @Test
    void aRegradeProbesNothing(@TempDir Path folder) {
        WorkerAnswerCache first = WorkerAnswerCache.none();
        ExplainedResult before = EXPLAINER.explain(examine(STILL, "player/move", first), WORKERS);
        first.write(folder.resolve("evidence"));
        WorkerAnswerCache second = WorkerAnswerCache.read(folder.resolve("evidence"));
        ExplainedResult after = EXPLAINER.explain(examine(STILL, "player/move", second), WORKERS);

        assertThat(second.hasGrown()).isFalse();
        assertThat(after.findings().get(0).calls())
                .isNotEmpty()
                .isEqualTo(before.findings().get(0).calls());
    }

    @Test
    void aBrokenProbeOrReportCostsNoGrade() {
        ObservedResult sound = examine(STILL, "player/move", WorkerAnswerCache.none());
        SubmissionObservations seen = sound.observed();
        var broken = new SubmissionObservations(seen.sources(), seen.build(), seen.traces(), null, false, questions -> {
            throw new IllegalStateException("no probe");
        });
        var explainer = new ResultExplainer(SUITE);
        ExplainedResult feedback = explainer.explain(new ObservedResult(sound.result(), broken), WORKERS);

        assertThat(feedback.result()).isEqualTo(sound.result());
        assertThat(feedback.findings()).hasSize(1);
        assertThat(explainer.troubles()).singleElement().asString().contains("no probe");
        assertThat(explainer.render(
                        feedback, told -> text(told) + 1 / (1 - told.findings().size())))
                .contains("the player should be at");
    }

    @Test
    void aScenarioBelongsToTheLatestMilestoneThatItNeeds() {
        Map<String, String> milestones = new TreeMap<>();
        for (ScenarioSuite.Entry entry : SUITE.entries()) {
            milestones.put(
                    entry.id(),
                    ASSIGNMENT.milestones().get(SUITE.milestoneOf(entry)).id());
        }

        assertThat(milestones)
                .containsEntry("exit/finish", "levels")
                .containsEntry("exit/finish-hidden", "zumi")
                .containsEntry("sprayer/drop-in-brick", "goodies");
    }

    @Test
    void aRefusalInALaterMilestoneIsPlacedThoughAnEarlierOneFails() {
        Map<String, String> sources = new TreeMap<>(STILL.main());
        sources.computeIfPresent(
                "bugblast/StudentWorld.java",
                (path, code) -> code.replace("actor.onSprayed();", "System.exit(0);")
                        .replace("setGameStatText(", "String.valueOf("));
        SubmissionSources submission = game(sources);
        ExplainedResult feedback = explain(submission, "");
        List<ExplainedFailure> folded = feedback.findings().stream()
                .map(each -> new ExplainedFailure(
                        each.check(),
                        each.follows(),
                        each.later() || each.refusal() != null,
                        each.tick(),
                        each.subject(),
                        each.inputs(),
                        each.expected(),
                        each.actual(),
                        each.calls(),
                        each.printed(),
                        each.mistake(),
                        each.refusal()))
                .toList();

        assertThat(text(new ExplainedResult(
                        feedback.result(), "r", folded, List.of(), feedback.next(), List.of(), Map.of(), null)))
                .containsOnlyOnce("Your code uses System.exit, which is not allowed, at StudentWorld.java:"
                        + lineOf(submission, "StudentWorld.java", "System.exit"));
    }
}
