package playmark.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RubricPart;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.studenttests.FaultResults;
import playmark.grader.sandbox.studenttests.StudentTestResults;

@Tag("slow")
class EarnedTestsMarkTest {
    private static final Map<String, String> GAME = BugBlastFixtures.REFERENCE.main();
    private static final Map<String, String> TESTS = BugBlastFixtures.REFERENCE.tests();

    private static ObservedResult examine(ScenarioSuite suite, Map<String, String> game, Map<String, String> tests) {
        return new SubmissionGrader(suite, BugBlastFixtures.WORKERS, CheckSelection.ALL)
                .examine(new SubmissionSources(game, tests, List.of(), null, null, null), WorkerAnswerCache.none());
    }

    private static double score(Map<String, String> tests) {
        return BugBlastFixtures.score(
                examine(BugBlastFixtures.SUITE, GAME, tests).result(), RubricPart.TESTS);
    }

    @Test
    void halfTheTestClassesEarnClearlyLess() {
        List<String> classes = TESTS.keySet().stream().sorted().toList();
        Map<String, String> first = new TreeMap<>(TESTS);
        first.keySet().retainAll(classes.subList(0, classes.size() / 2));
        Map<String, String> second = new TreeMap<>(TESTS);
        second.keySet().removeAll(first.keySet());

        assertThat(List.of(score(first), score(second)))
                .allSatisfy(score -> assertThat(score).isBetween(3.0, 9.0));
    }

    @Test
    void theSameTestsWithoutTheirAssertionsEarnNothing() {
        Map<String, String> hollow = new TreeMap<>(TESTS);
        hollow.replaceAll(
                (path, text) -> text.replaceAll("(?m)^( +)assert\\w+\\(", "$1java.util.Arrays.<Object>asList(")
                        .replaceAll("(?ms)^ +verify\\w*\\(.*?;$", ""));

        ObservedResult graded = examine(BugBlastFixtures.SUITE, GAME, hollow);

        assertThat(graded.observed().tests().count(StudentTestResults.Outcome.NO_ASSERTION))
                .isGreaterThan(50);
        assertThat(BugBlastFixtures.score(graded.result(), RubricPart.TESTS)).isZero();
    }

    @Test
    void aKitPlantsTheSameFaultsAndGivesTheSameScoreThoughAHiddenScenarioFails() {
        ScenarioSuite suite = BugBlastFixtures.SUITE;
        var kit = new ScenarioSuite(suite.assignment(), suite.shownEntries(), suite.revision(), 0);
        Map<String, String> game = BugBlastFixtures.referenceWith("Goodie.java", "POINTS = 1000", "POINTS = 10")
                .main();

        ObservedResult inClass = examine(suite, game, TESTS);
        ObservedResult atHome = examine(kit, game, TESTS);

        assertThat(inClass.result().checks()).anyMatch(check -> check.hidden() && check.score() < check.maxScore());
        assertThat(atHome.observed().tests().faults())
                .isEqualTo(inClass.observed().tests().faults());
        assertThat(atHome.result().checksOf(RubricPart.TESTS))
                .isEqualTo(inClass.result().checksOf(RubricPart.TESTS));
        assertThat(atHome.result().checksOf(RubricPart.DESIGN))
                .isEqualTo(inClass.result().checksOf(RubricPart.DESIGN));
    }

    @Test
    void faultsAreSpreadOverTheClassesAndNoneIsInCodeThatRunsToNoEffect() {
        Map<String, String> game = new TreeMap<>(BugBlastFixtures.referenceWith(
                        "StudentWorld.java", "giveTurns();", "giveTurns(); Padding.count(bonus);")
                .main());
        game.put(
                "bugblast/Padding.java",
                "package bugblast; class Padding { static int count(int n) { int sum = 0;\n"
                        + "if (n > 7) sum++;\n".repeat(100) + "return sum; } }");

        List<String> files = examine(BugBlastFixtures.SUITE, game, TESTS).observed().tests().faults().faults().stream()
                .map(tried -> tried.fault().file())
                .toList();

        assertThat(files).hasSize(32).doesNotContain("Padding.java");
        assertThat(Set.copyOf(files)).hasSizeGreaterThan(10);
    }

    @Test
    void aRecordingOfAWholeGameEarnsLittleThoughItFailsForMostFaults() {
        String test = """
                package bugblast;
                import playmark.bugblast.*;
                import playmark.skeleton.*;
                class RecordingTest {
                    @org.junit.jupiter.api.Test void isAsItWas() {
                        int hash = 0;
                        var keys = new java.util.Random(1);
                        for (int round = 0; round < 6; round++) {
                            TestGame game = new TestGame(new StudentWorld()).maze("#######", "#@ *s*#", "# #*#e#", "#   c*#", "#######")
                                    .option(LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE, 5 + 20 * round).start();
                            for (int tick = 0; tick < 100 && !game.isOver(); tick++) {
                                game.press(Key.values()[keys.nextInt(5)]);
                                hash = 31 * hash + game.statusLine().hashCode();
                                for (SpriteId sprite : SpriteId.values()) hash = 31 * hash + game.count(sprite);
                                for (SoundId sound : SoundId.values()) hash = 31 * hash + game.timesPlayed(sound);
                            }
                        }
                        org.junit.jupiter.api.Assertions.assertEquals(0, hash);
                    }
                }""";
        String failure = examine(BugBlastFixtures.SUITE, GAME, Map.of("bugblast/RecordingTest.java", test))
                .observed()
                .tests()
                .tests()
                .get(0)
                .message();
        String recorded = test.replace("(0, hash)", "(" + failure.replaceAll(".*was: <(.*)>.*", "$1") + ", hash)");

        ObservedResult graded = examine(BugBlastFixtures.SUITE, GAME, Map.of("bugblast/RecordingTest.java", recorded));

        assertThat(graded.observed().tests().faults().count(FaultResults.Verdict.CAUGHT_BROADLY))
                .isGreaterThan(10);
        assertThat(BugBlastFixtures.score(graded.result(), RubricPart.TESTS)).isBetween(1.0, 2.0);
    }
}
