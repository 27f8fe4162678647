package playmark.grader.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.game;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.StudentClass;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Observed;
import playmark.grader.grading.Selection;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.report.Reader;
import playmark.grader.report.TerminalReport;

class ExplainerTest {
    private static final Explainer EXPLAINER = new Explainer(SUITE);
    private static final Assignment ASSIGNMENT = SUITE.assignment();
    private static final Submission STILL = referenceWith("Player.java", "moveTo(x, y);", "");

    private static Examination examine(Submission submission, String only, Evidence evidence) {
        Selection selection = only.isEmpty() ? Selection.ALL : Selection.matching(only, SUITE);
        return new Grader(SUITE, WORKERS, selection).examine(submission, evidence);
    }

    private static Feedback explain(Submission submission, String only) {
        Feedback feedback = EXPLAINER.explain(examine(submission, only, Evidence.none()), WORKERS);
        assertThat(EXPLAINER.troubles()).isEmpty();
        return feedback;
    }

    private static String text(Feedback feedback) {
        return TerminalReport.of(feedback, ASSIGNMENT, Reader.AT_HOME);
    }

    private static List<String> roots(Feedback feedback) {
        return feedback.findings().stream()
                .filter(finding -> finding.follows() == null && !finding.later())
                .map(finding -> finding.check().rule())
                .toList();
    }

    private static long lineOf(Submission submission, String file, String code) {
        String source = submission.main().get("bugblast/" + file);
        return source.substring(0, source.indexOf(code) + 1).lines().count();
    }

    @Test
    void theStarterSeesItsFirstMilestoneOnOneScreen() {
        Feedback feedback = explain(Intake.read(ASSIGNMENT.starter()), "");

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
        Feedback feedback = explain(game(sources), "");

        assertThat(feedback.next()).isNull();
        assertThat(roots(feedback)).startsWith("status.line", "sprayer.limit");
        assertThat(feedback.classes())
                .extracting(StudentClass::name)
                .containsSubsequence("bugblast.StudentWorld", "bugblast.Actor", "bugblast.Zumi", "bugblast.SimpleZumi");
    }

    @Test
    void oneExceptionIsOneFailureWithWhatWasPrintedBeforeIt() {
        Feedback feedback = explain(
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

    @Test
    void aWrongScoreNamesTheLineThatPaidAndTheTick() {
        String pay = "increaseScore(bonus); increaseScore(bonus);";
        Submission twice = referenceWith("StudentWorld.java", "increaseScore(bonus);", pay);
        Finding.Calls calls =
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
        Submission deaf = referenceWith("StudentWorld.java", "actor.onSprayed();", "");

        assertThat(text(explain(deaf, "spray/chain"))).contains("but your code put none there");
    }

    @Test
    void whatWasAskedForIsNotFolded() {
        Feedback feedback = explain(STILL, "player");

        assertThat(feedback.next()).isNull();
        assertThat(roots(feedback)).hasSameSizeAs(feedback.findings()).hasSizeGreaterThan(2);
        assertThat(text(feedback)).contains("expected", "yours", "@ player", "--only player/move\n");
        assertThat(TerminalReport.of(feedback, ASSIGNMENT, new Reader("grade", "page", true, true)))
                .contains("\033[");
    }

    @Test
    void aRegradeProbesNothing(@TempDir Path folder) {
        Evidence first = Evidence.none();
        Feedback before = EXPLAINER.explain(examine(STILL, "player/move", first), WORKERS);
        first.write(folder.resolve("evidence"));
        Evidence second = Evidence.read(folder.resolve("evidence"));
        Feedback after = EXPLAINER.explain(examine(STILL, "player/move", second), WORKERS);

        assertThat(second.hasGrown()).isFalse();
        assertThat(after.findings().get(0).calls())
                .isNotEmpty()
                .isEqualTo(before.findings().get(0).calls());
    }

    @Test
    void aBrokenProbeOrReportCostsNoGrade() {
        Examination sound = examine(STILL, "player/move", Evidence.none());
        Observed seen = sound.observed();
        var broken = new Observed(seen.sources(), seen.build(), seen.traces(), null, false, questions -> {
            throw new IllegalStateException("no probe");
        });
        var explainer = new Explainer(SUITE);
        Feedback feedback = explainer.explain(new Examination(sound.result(), broken), WORKERS);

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
        for (Suite.Entry entry : SUITE.entries()) {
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
        Submission submission = game(sources);
        Feedback feedback = explain(submission, "");
        List<Finding> folded = feedback.findings().stream()
                .map(each -> new Finding(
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

        assertThat(text(new Feedback(feedback.result(), "r", folded, feedback.next(), List.of(), Map.of(), null)))
                .containsOnlyOnce("Your code uses System.exit, which is not allowed, at StudentWorld.java:"
                        + lineOf(submission, "StudentWorld.java", "System.exit"));
    }
}
