package playmark.grader.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.worth;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.authoring.lint.AssignmentLinter;
import playmark.grader.authoring.publish.LockedAssignmentCopy;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.feedback.html.ReportPage;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallMilestones;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.WorkerAnswerCache;

class MilestoneTest {
    private static final String BRICKS_AND_A_PLAYER = """
            package bugblast;

            import java.util.*;
            import playmark.bugblast.*;
            import playmark.skeleton.*;

            public class StudentWorld extends GameWorld {
                private final List<Thing> bricks = new ArrayList<>();
                private Thing player;

                static class Thing extends GraphObject {
                    Thing(GameWorld world, SpriteId sprite, int x, int y) {
                        super(world, sprite, x, y);
                        setVisible(true);
                    }
                }

                public GameStatus init() {
                    Level level;
                    try {
                        level = Level.load(this, "level00.dat").get();
                    } catch (Exception e) {
                        return GameStatus.LEVEL_ERROR;
                    }
                    for (int y = 0; y < Level.HEIGHT; y++) {
                        for (int x = 0; x < Level.WIDTH; x++) {
                            switch (level.getContentsOf(x, y)) {
                                case PLAYER -> player = new Thing(this, SpriteId.PLAYER, x, y);
                                case PERMANENT_BRICK -> bricks.add(new Thing(this, SpriteId.PERMANENT_BRICK, x, y));
                                case DESTROYABLE_BRICK -> bricks.add(new Thing(this, SpriteId.DESTROYABLE_BRICK, x, y));
                                default -> {}
                            }
                        }
                    }
                    return GameStatus.CONTINUE_GAME;
                }

                public GameStatus move() {
                    Key key = getKey().orElse(null);
                    int x = player.getX() + (key == Key.RIGHT ? 1 : key == Key.LEFT ? -1 : 0);
                    int y = player.getY() + (key == Key.UP ? 1 : key == Key.DOWN ? -1 : 0);
                    if (bricks.stream().noneMatch(brick -> brick.getX() == x && brick.getY() == y)) {
                        player.moveTo(x, y);
                    }
                    return GameStatus.CONTINUE_GAME;
                }

                public void cleanUp() {}
            }
            """;

    @TempDir
    private Path temp;

    private Path folder;
    private ScenarioSuite whole;

    @BeforeEach
    void write() {
        folder = SmallMilestones.writeTo(temp);
        whole = read(folder);
    }

    private static ScenarioSuite read(Path folder) {
        return ScenarioSuite.read(AssignmentFinder.find(folder.toString()));
    }

    @Test
    void aMilestoneHasOnlyWhatCanPassByThenScaledToItsPoints() {
        ScenarioSuite part = whole.forMilestone("part-1");

        assertThat(worth(part, true)).containsExactly("player/secret 1.67", "player/walk 3.33");
        assertThat(part.revision()).isEqualTo(whole.revision());
    }

    @Test
    void withNoPointsItsScenariosAndEarlierOnesKeepTheirOwn() {
        assertThat(worth(whole.forMilestone("status"), true))
                .containsExactly("player/later 1.5", "player/secret 1.5", "player/walk 3.0", "status/line 4.0");
    }

    @Test
    void eachCollectionHasItsOwnColumnAndDeadline() {
        String file = TextFileReader.name(whole.assignment().file());

        assertThat(whole.collection())
                .isEqualTo(new ScenarioSuite.Collection(null, "Small", "2026-03-15 23:59", file, 11));
        assertThat(whole.forMilestone("part-1").collection())
                .isEqualTo(new ScenarioSuite.Collection("part-1", "Small: Walking", "2026-03-08 23:59", file, 17));
        assertThat(whole.forMilestone("status").collection())
                .isEqualTo(new ScenarioSuite.Collection("status", "Project 3b (7)", null, file, 1));
    }

    @Test
    void anUnknownMilestoneGetsTheNearestName() {
        assertThatThrownBy(() -> whole.forMilestone("part1")).hasMessageContaining("did you mean 'part-1'");
    }

    @Test
    void aKitGivesEachVisibleScenarioTheStaffsPointsInEveryMilestone() {
        ScenarioSuite kit = read(Packing.folder(temp.resolve("kit"), LockedAssignmentCopy.visible(SUITE)));
        ScenarioSuite early =
                read(Packing.folder(temp.resolve("early"), LockedAssignmentCopy.visible(SUITE.forMilestone("zumi"))));

        for (String id : SUITE.assignment().milestoneIds()) {
            assertThat(worth(kit.forMilestone(id), true)).isEqualTo(worth(SUITE.forMilestone(id), false));
        }
        assertThat(worth(early, true)).isEqualTo(worth(SUITE.forMilestone("zumi"), false));
        assertThat(worth(early.forMilestone("part-1"), true)).isEqualTo(worth(SUITE.forMilestone("part-1"), false));
        assertThat(early.revision()).isEqualTo(SUITE.revision());
        assertThatThrownBy(() -> early.forMilestone("chase")).hasMessageContaining("was published for zumi");
    }

    @Test
    void aPlatformsCopyGradesItsMilestoneUnasked() {
        ScenarioSuite part = whole.forMilestone("part-1");
        ScenarioSuite copy = read(Packing.folder(temp.resolve("copy"), LockedAssignmentCopy.withoutSolutions(part)));

        assertThat(worth(copy, true)).isEqualTo(worth(part, true));
        assertThat(copy.hiddenPoints()).isZero();
        assertThat(copy.collection().milestoneId()).isEqualTo("part-1");
        assertThat(copy.revision()).isEqualTo(whole.revision());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-08 23:59 | 2026-02-30 23:59     | assignment.yaml:17: '2026-02-30 23:59'
            2026-03-15 23:59 | next week            | assignment.yaml:11: 'next week'
            points: 5        | points: 0            | assignment.yaml:16: 'points' must be at least 0.01
            2026-03-08 23:59 | 2026-03-01 23:59 PST |
            """)
    void lintFindsWhatCouldNotBeCollected(String find, String replacement, String problem) {
        Path file = whole.assignment().file();
        Packing.file(file, TextFileReader.read(file).replace(find, replacement));
        var linter = new AssignmentLinter(null);

        linter.lint(file);

        assertThat(linter.problems()).hasSize(problem == null ? 0 : 1).allMatch(found -> found.contains(problem));
    }

    @Test
    void lintFindsAMilestoneWithNothingInItAndTheRuleThatIsLeftOut() {
        Path file = whole.assignment().file();
        Packing.file(file, TextFileReader.read(file).replace("[player.move]", "[]"));
        var linter = new AssignmentLinter(null);

        linter.lint(file);

        assertThat(linter.problems())
                .satisfiesExactly(
                        found -> assertThat(found).contains("assignment.yaml:12: no milestone lists player.move"),
                        found -> assertThat(found).contains("no scenario here has points by the milestone part-1"));
    }

    @Test
    void bricksAndAWalkingPlayerEarnAllOfBugBlastsFirstPartAndHearOfNothingLater() {
        ScenarioSuite part = SUITE.forMilestone("part-1");
        var solution = BugBlastFixtures.game(Map.of("bugblast/StudentWorld.java", BRICKS_AND_A_PLAYER));

        ExplainedResult feedback = new ResultExplainer(part)
                .explain(
                        new SubmissionGrader(part, WORKERS, CheckSelection.ALL)
                                .examine(solution, WorkerAnswerCache.none()),
                        WORKERS);

        String report =
                TerminalReport.of(feedback, part.assignment(), new ReportAudience("grade", "report.html", true, false));
        assertThat(report).contains("Score: 10 / 10").doesNotContain("milestone", "design", "tests", "Zumi", "spray");
        assertThat(ReportPage.of(feedback, part.assignment(), "A"))
                .doesNotContain("next milestone", "Later milestones", "design.base", "sprayer.drop");
    }

    @Test
    void anUnknownMilestoneListsThemAllInBuildingOrder() {
        assertThatThrownBy(() -> SUITE.forMilestone("nonsense"))
                .hasMessageEndingWith(String.join(", ", SUITE.assignment().milestoneIds()));
    }

    @Test
    void onlySaysWhatAMilestoneHasToDoWithItsMatchingNothing() {
        ScenarioSuite part = whole.forMilestone("part-1");

        assertThatThrownBy(() -> CheckSelection.matching("part-1", whole))
                .hasMessageEndingWith("use --milestone part-1");
        assertThatThrownBy(() -> CheckSelection.matching("tests", part))
                .hasMessageContaining("leaves tests and design out");
        assertThatThrownBy(() -> CheckSelection.matching("status/line", part))
                .hasMessageContaining("leaves later ones out");
    }

    @Test
    void passingAMilestoneNamesTheNextOnesFlag() {
        Run run = Run.of(
                "grade",
                temp.resolve("model"),
                "--assignment",
                folder,
                "--milestone",
                "part-1",
                "--out",
                temp.resolve("out"));

        assertThat(run.out())
                .contains("Next milestone: Status (--milestone status).")
                .endsWith("Score: 5 / 5\n");
    }

    @Test
    void hiddenPointsAreNotedOnlyBesideAWholeScore() {
        ScenarioSuite kit =
                read(Packing.folder(temp.resolve("kit"), LockedAssignmentCopy.visible(whole.forMilestone("part-1"))));

        assertThat(new SubmissionGrader(kit, WORKERS, CheckSelection.ALL)
                        .grade(BugBlastFixtures.REFERENCE)
                        .notes())
                .anyMatch(note -> note.contains("1.67 more points"));
        assertThat(new SubmissionGrader(kit, WORKERS, CheckSelection.matching("player", kit))
                        .grade(BugBlastFixtures.REFERENCE)
                        .notes())
                .isEmpty();
    }
}
