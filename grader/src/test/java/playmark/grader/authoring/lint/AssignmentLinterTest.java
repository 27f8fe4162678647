package playmark.grader.authoring.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.SmallAssignment.WALK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.engine.Game;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.fixtures.SmallMilestones;

class AssignmentLinterTest {
    private static final String GAME = "title: A game\nsteps:\n  - wait: 1\n";

    @TempDir
    Path temp;

    private static List<String> problems(Path path) {
        var linter = new AssignmentLinter(null);
        linter.lint(path);
        linter.playOnReference(BugBlastFixtures.WORKERS);
        return linter.problems();
    }

    @Test
    void everyScenarioThatCouldNotGradeIsFoundButASavedGameIsNoScenario() {
        Packing.folder(
                SmallAssignment.writeTo(temp),
                Map.of(
                        "a.yaml",
                        GAME,
                        "b.yaml",
                        GAME + "rule: player.move\n",
                        "c.yaml",
                        WALK.replace("player.move", "player.mvoe"),
                        "d.yaml",
                        WALK.replace("[2, 1]", "[1, 1]"),
                        "out/last-game.yaml",
                        GAME));
        assertThat(problems(temp))
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("a.yaml:1: the scenario cites no rule"),
                        problem -> assertThat(problem).contains("b.yaml:1: the scenario expects nothing"),
                        problem -> assertThat(problem).contains("c.yaml:2: unknown rule"),
                        problem -> assertThat(problem).contains("d.yaml:8: fails on the reference"));
    }

    @Test
    void aPlaythroughNeedsNoRuleAndIsPlayedOnlyWhenNamed() {
        Packing.folder(
                temp,
                Map.of(
                        "level00.dat",
                        TextFileReader.read(BugBlastFixtures.CHECKOUT.resolve("levels/bug-blast/level00.dat")),
                        "win.yaml",
                        GAME + "  - expect: {ended: won}\n"));
        assertThat(problems(temp)).isEmpty();
        assertThat(problems(temp.resolve("win.yaml")))
                .singleElement()
                .asString()
                .contains("win.yaml:4: fails");
    }

    @Test
    void aMapIsJudgedByTheGameThatItsFolderIsNamedAfterAndFirstByItsName() throws IOException {
        Path maps = temp.resolve("basement-warfare");
        Packing.folder(maps, Map.of("short.txt", "###\n", "README.md", "Maps"));
        Files.write(maps.resolve("picture.png"), new byte[] {0, -1, 0, 1});

        assertThat(problems(temp))
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("picture.png:1:1", "ends in .txt"),
                        problem -> assertThat(problem).contains("short.txt:", "14"));
    }

    @Test
    void everyGamesLevelsAndPlaythroughAreGoodWithNoAssignmentNamed() {
        assertThat(problems(BugBlastFixtures.CHECKOUT.resolve("levels"))).isEmpty();
    }

    @Test
    void aMistakeThatCitesNoRuleOfTheHandoutIsFound() {
        Path folder = SmallMilestones.writeTo(temp);
        Packing.file(temp.resolve("model/mistakes/greedy.yaml"), """
                title: Greedy
                rule: sprayer.limt
                hint: Count them.
                edits:
                  - {file: Player.java, find: LIMIT = 2, replace: LIMIT = 3}
                """);
        assertThat(problems(folder.resolve("assignment.yaml")))
                .singleElement()
                .asString()
                .contains("greedy.yaml:2: unknown rule", "'sprayer.limit'");
    }

    @Test
    void aCatalogueEntryThatNoLongerAppliesIsFound() {
        assertThat(Run.of("new", temp).exit()).isZero();
        Packing.folder(
                temp,
                Map.of(
                        "reference/orders/old.yaml",
                        "title: Old\nedits:\n  - {file: Player.java, find: zz, replace: y}"));
        assertThat(problems(temp.resolve("assignment.yaml")))
                .singleElement()
                .asString()
                .contains("old.yaml:3: the text to find is not in Player.java");
    }

    @Test
    void everyBadMistakeIsFoundThoughOneIsMalformedAndOneOnlyFailsToCompile() {
        Path folder = SmallMilestones.writeTo(temp);
        String mistake = """
                title: Greedy
                rule: sprayer.limit
                hint: Count them.
                edits:
                  - {file: Player.java, find: LIMIT = 2, replace: LIMIT = 3}
                """;
        Packing.folder(
                temp.resolve("model/mistakes"),
                Map.of(
                        "a.yaml", mistake.replace("hint", "hnit"),
                        "b.yaml", mistake.replace("= 2", "= 9"),
                        "c.yaml", mistake.replace("= 3", "= three"),
                        "d.yaml", mistake));
        Packing.file(folder.resolve("stray.yaml"), mistake);
        var linter = new AssignmentLinter(folder.toString());
        linter.lint(temp.resolve("model/mistakes"));
        linter.lint(folder.resolve("stray.yaml"));
        linter.playOnReference(BugBlastFixtures.WORKERS);

        assertThat(linter.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("a.yaml:3: unknown key 'hnit'"),
                        problem -> assertThat(problem).contains("b.yaml:5: the text to find is not"),
                        problem -> assertThat(problem).contains("stray.yaml:4:", "mistakes/ID.yaml"),
                        problem -> assertThat(problem).contains("c.yaml:1: with these edits", "three"));
    }

    @Test
    void aHandoutThatDisagreesWithTheRubricIsWarnedOf() {
        Path file = SmallAssignment.writeTo(temp).resolve("assignment.yaml");
        Packing.file(file, TextFileReader.read(file) + "tests: {coverage: 0.6}\n");
        var linter = new AssignmentLinter(null);
        linter.lint(file);

        assertThat(linter.problems()).isEmpty();
        assertThat(linter.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).endsWith("Behaviour 80 points, but the rubric gives 10"),
                        warning -> assertThat(warning).endsWith("Design 10 points, but the rubric gives 0"),
                        warning -> assertThat(warning).endsWith("Tests 10 points, but the rubric gives 0"),
                        warning -> assertThat(warning).endsWith("90%, but the assignment has 60%"));
    }

    @Test
    void theShippedHandoutsAgreeWithTheirRubrics() {
        assertThat(Game.all())
                .allSatisfy(game -> assertThat(HandoutPointsCheck.warnings(AssignmentFinder.find(game.id())))
                        .isEmpty());
    }
}
