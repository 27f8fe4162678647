package playmark.grader.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.score;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Bundled;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.worker.RunnableSolution;

/** What must hold of each assignment that comes with Playmark. A new game is tested here without being named. */
@Tag("slow")
@ParameterizedClass
@MethodSource(Bundled.EACH)
record EveryGameTest(Bundled game) {
    private static final SourceCompiler COMPILER = new SourceCompiler();

    @Test
    void theReferencePassesEveryCheckAdviceIncluded() {
        RawResult result = game.grade(game.reference());
        assertThat(result.checks()).allMatch(check -> check.status() == ScoredCheck.Status.PASSED);
        assertThat(result.score()).isEqualTo(100);
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void theStarterCompilesAndScoresUnderFive() {
        RawResult result = game.grade(SubmissionReader.read(game.assignment().starter()));
        assertThat(result.status()).isEqualTo(RawResult.Status.GRADED);
        assertThat(result.score()).isLessThan(5);
        assertThat(result.maxScore()).isEqualTo(100);
    }

    @Test
    void aSolutionWrittenFromTheHandoutAloneGetsFullBehaviourAndDesignMarks() {
        RawResult result = game.grade(SubmissionReader.read(game.independent()));
        assertThat(score(result, RubricPart.BEHAVIOUR)).isEqualTo(80);
        assertThat(score(result, RubricPart.DESIGN)).isEqualTo(10);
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
        RunnableSolution reference =
                PlayableSolutionBuilder.build(WORKERS, game.assignment().requireReference());
        List<Scenario> scenarios = game.suite().entries().stream()
                .map(ScenarioSuite.Entry::scenario)
                .toList();
        List<ReplayTrace> traces = WORKERS.replay(
                reference,
                game.assignment().limits(),
                scenarios.stream().map(Scenario::script).toList());

        assertThat(IntStream.range(0, scenarios.size())
                        .map(i -> scenarios
                                .get(i)
                                .asPlayedIn(traces.get(i))
                                .script()
                                .inputs()
                                .size())
                        .sum())
                .isLessThan(400 * game.assignment().game().board().ticksPerSecond());
    }

    @Test
    void everyEntryOfTheCatalogueChangesTheReferenceAndCompiles() {
        VariantCatalogue catalogue = game.assignment().catalogue();
        Map<String, String> sources = game.reference().main();

        assertThat(catalogue.mistakes())
                .isNotEmpty()
                .extracting(CatalogueMistake::rule)
                .isSubsetOf(game.assignment().rules().keySet());
        assertThat(Stream.concat(
                        catalogue.mistakes().stream().map(CatalogueMistake::variant), catalogue.orders().stream()))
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
        RunnableSolution reference = PlayableSolutionBuilder.build(WORKERS, assignment.requireReference());
        ReplayTrace trace = WORKERS.replay(reference, assignment.limits(), List.of(scenario.script()))
                .get(0);

        assertThat(ScenarioJudge.judge(scenario, trace)).isEmpty();
        Frame last = trace.frames().get(trace.frames().size() - 1);
        assertThat(trace.timeline().ending(last.tick()))
                .isIn(GameEnding.WON, GameEnding.PLAYER_1_WON, GameEnding.PLAYER_2_WON);
        if (last.panel().outcome().isEmpty()) {
            // A gap in the files' numbers would also end in a win, with levels left unplayed.
            assertThat(last.level())
                    .isEqualTo(LevelFolderReader.read(levels, assignment.game()).size());
        }
    }

    @Test
    void aRenamedMoveGetsAPlainMessage() {
        Map<String, String> sources = new TreeMap<>(game.reference().main());
        sources.replaceAll((path, text) -> text.replace("GameStatus move()", "GameStatus step()"));

        RawResult result = game.grade(BugBlastFixtures.game(sources));

        assertThat(result.status()).isEqualTo(RawResult.Status.UNGRADABLE);
        assertThat(result.message()).contains("StudentWorld.java:", "your world has no method move()");
    }

    @Test
    void aSolutionToAnotherGameIsToldSo() {
        Bundled other = Bundled.all()
                .get((Bundled.all().indexOf(game) + 1) % Bundled.all().size());

        assertThat(game.grade(SubmissionReader.read(other.assignment().starter()))
                        .notes())
                .anyMatch(note -> note.endsWith("add --assignment " + other.id() + "."));
    }
}
