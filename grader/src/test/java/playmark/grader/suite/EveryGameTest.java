package playmark.grader.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.score;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Bundled;
import playmark.grader.grading.Solutions;
import playmark.grader.intake.Intake;
import playmark.grader.judge.Judge;
import playmark.grader.judge.Timeline;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.LevelFolder;
import playmark.grader.scenario.Scenario;
import playmark.grader.scenario.ScenarioReader;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;

/** What must hold of each assignment that comes with Playmark. A new game is tested here without being named. */
@ParameterizedClass
@MethodSource(Bundled.EACH)
record EveryGameTest(Bundled game) {
    private static final SourceCompiler COMPILER = new SourceCompiler();

    @Test
    void theReferencePassesEveryCheckAdviceIncluded() {
        Result result = game.grade(game.reference());
        assertThat(result.checks()).allMatch(check -> check.status() == Check.Status.PASSED);
        assertThat(result.score()).isEqualTo(100);
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void theStarterCompilesAndScoresUnderFive() {
        Result result = game.grade(Intake.read(game.assignment().starter()));
        assertThat(result.status()).isEqualTo(Result.Status.GRADED);
        assertThat(result.score()).isLessThan(5);
        assertThat(result.maxScore()).isEqualTo(100);
    }

    @Test
    void aSolutionWrittenFromTheHandoutAloneGetsFullBehaviourAndDesignMarks() {
        Result result = game.grade(Intake.read(game.independent()));
        assertThat(score(result, Part.BEHAVIOUR)).isEqualTo(80);
        assertThat(score(result, Part.DESIGN)).isEqualTo(10);
    }

    @Test
    void everyRuleHasAVisibleScenarioAndSomeScenariosAreHidden() {
        assertThat(game.suite().entries().stream()
                        .filter(entry -> !entry.scenario().hidden())
                        .map(entry -> entry.rule().id()))
                .containsAll(game.assignment().rules().keySet());
        assertThat(game.suite().entries()).anyMatch(entry -> entry.scenario().hidden());
    }

    @Test
    void theSuiteIsAtMostFourHundredSecondsOfPlay() {
        assertThat(game.suite().entries().stream()
                        .mapToInt(entry -> entry.scenario().script().inputs().size())
                        .sum())
                .isLessThan(400 * game.assignment().game().board().ticksPerSecond());
    }

    @Test
    void everyEntryOfTheCatalogueChangesTheReferenceAndCompiles() {
        Catalogue catalogue = Catalogue.read(game.assignment().requireReference());
        Map<String, String> sources = game.reference().main();

        assertThat(catalogue.mistakes())
                .isNotEmpty()
                .extracting(Mistake::rule)
                .isSubsetOf(game.assignment().rules().keySet());
        assertThat(Stream.concat(catalogue.mistakes().stream().map(Mistake::variant), catalogue.orders().stream()))
                .allSatisfy(variant -> {
                    Map<String, String> edited = variant.applyTo(sources);
                    assertThat(edited).as(variant.id()).isNotEqualTo(sources);
                    assertThat(COMPILER.compileMain(edited).errors())
                            .as(variant.id())
                            .isEmpty();
                });
    }

    @Test
    void thePlaythroughWinsOnTheReference() {
        Assignment assignment = game.assignment();
        Path levels = assignment.defaults().levels();
        Scenario scenario =
                new ScenarioReader(assignment.defaults()).read(levels.resolve("playthrough.yaml"), "playthrough");
        Program reference = Solutions.build(WORKERS, assignment.requireReference());
        Trace trace = WORKERS.replay(reference, assignment.limits(), List.of(scenario.script()))
                .get(0);

        assertThat(Judge.judge(scenario, trace)).isEmpty();
        Frame last = trace.frames().get(trace.frames().size() - 1);
        assertThat(new Timeline(trace).ending(last.tick())).isIn(Ending.WON, Ending.PLAYER_1_WON, Ending.PLAYER_2_WON);
        if (last.panel().outcome().isEmpty()) {
            // A gap in the files' numbers would also end in a win, with levels left unplayed.
            assertThat(last.level())
                    .isEqualTo(LevelFolder.read(levels, assignment.game()).size());
        }
    }

    @Test
    void aRenamedMoveGetsAPlainMessage() {
        Map<String, String> sources = new TreeMap<>(game.reference().main());
        sources.replaceAll((path, text) -> text.replace("GameStatus move()", "GameStatus step()"));

        Result result = game.grade(BugBlastFixtures.game(sources));

        assertThat(result.status()).isEqualTo(Result.Status.UNGRADABLE);
        assertThat(result.message()).contains("StudentWorld.java:", "your world has no method move()");
    }

    @Test
    void aSolutionToAnotherGameIsToldSo() {
        Bundled other = Bundled.all()
                .get((Bundled.all().indexOf(game) + 1) % Bundled.all().size());

        assertThat(game.grade(Intake.read(other.assignment().starter())).notes())
                .anyMatch(note -> note.endsWith("add --assignment " + other.id() + "."));
    }
}
