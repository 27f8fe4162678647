package playmark.grader.authoring.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.game;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.authoring.publish.EditableAssignmentCopy;
import playmark.grader.authoring.publish.LockedAssignmentCopy;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionSources;

class SolutionExplorerTest {
    private static final String GENERATOR = """
            player: player
            moves: {left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1]}
            obstacles: [permanent-brick, simple-zumi]
            rules: {otherwise: world.dead, score: zumi.score}
            games:
              kill:
                mazes: "#####\\n#  e#\\n#@ s#\\n#####"
                plan: up down near:simple-zumi mark space hide:sprayer until:46
            """;

    @TempDir
    static Path folder;

    private static Assignment copy;
    private static SolutionExplorer explorer;

    /** An instructor's copy with one order and one kind of game, which is quick to explore with. */
    @BeforeAll
    static void copyTheAssignment() {
        copy = EditableAssignmentCopy.write(SUITE.assignment(), folder).assignment();
        Path orders = copy.requireReference().resolve("orders");
        var kept = FileTreeReader.read(orders, path -> path.contains("newcomers-wait"));
        TemporaryFolder.delete(orders);
        kept.forEach((path, bytes) -> AtomicFileWriter.write(orders.resolve(path), bytes));
        assertThat(TextFileReader.read(copy.generator()))
                .isEqualTo(TextFileReader.read(SUITE.assignment().generator()));
        AtomicFileWriter.write(copy.generator(), GENERATOR);
        explorer = new SolutionExplorer(copy, WORKERS, 0, 2);
    }

    private static ExplorationOutcome explore(SubmissionSources submission) {
        return explorer.explore(PlayableSolutionBuilder.build(WORKERS, "solution", submission));
    }

    @Test
    void aFaultIsShrunkToAScenarioThatLints(@TempDir Path out) {
        ExplorationOutcome.Finding found = explore(referenceWith("Zumi.java", "(points())", "(points() + 1)"))
                .finding();

        assertThat(found.presses()).isLessThan(found.pressesBefore());
        assertThat(found.scenario()).contains("rule: zumi.score", "expect: {score: 100}");
        assertThat(found.failure()).contains("101");
        AtomicFileWriter.write(out.resolve("found.yaml"), found.scenario());
        assertThat(Run.of("lint", out.resolve("found.yaml")).exit()).isZero();
    }

    @Test
    void aCrashIsAFaultOfTheGeneralRule() {
        ExplorationOutcome.Finding found = explore(
                        referenceWith("BugSprayer.java", "void act() {}", "void act() { int n = 0; n /= n; }"))
                .finding();

        assertThat(found.presses()).isEqualTo(1);
        assertThat(found.rule()).isEqualTo("world.dead");
        assertThat(found.failure()).contains("ArithmeticException");
    }

    @Test
    void aToleratedOrderIsNamedAndIsNoFault() {
        var order = copy.catalogue().orders().get(0);

        assertThat(explore(game(order.applyTo(REFERENCE.main()))))
                .isEqualTo(
                        new ExplorationOutcome(2, Map.of("the tolerated order '" + order.title() + "'", 2), 0, null));
    }

    @Test
    void bugBlastsGamesAreSeededAndReachEverySoundTheEleventhLevelAndABadOne() {
        RandomGameGenerator generator = GeneratorFileReader.read(SUITE.assignment());
        CorrectSolutions correct = new CorrectSolutions(SUITE.assignment(), WORKERS);
        int kinds = generator.families().size();
        List<RandomGameGenerator.Generated> games = generator.games(
                0, IntStream.range(0, kinds).boxed().toList(), scripts -> correct.replay(correct.reference(), scripts));
        List<ReplayScript> scripts =
                games.stream().map(RandomGameGenerator.Generated::script).toList();
        List<Frame> frames = correct.replay(correct.reference(), scripts).stream()
                .map(ReplayTrace::frames)
                .flatMap(List::stream)
                .toList();

        Set<String> sounds =
                frames.stream().flatMap(frame -> frame.sounds().stream()).collect(Collectors.toSet());
        assertThat(sounds).containsAll(SUITE.assignment().game().sounds());
        assertThat(frames.stream().map(frame -> frame.level() + " " + frame.status()))
                .contains("11 PLAYER_WON")
                .anyMatch(frame -> frame.endsWith("LEVEL_ERROR"));
        assertThat(generator.games(0, List.of(2), some -> correct.replay(correct.reference(), some)))
                .containsExactly(games.get(2));
    }

    @ParameterizedTest
    @CsvSource({
        "up down,   up dwon,     generator.yaml:8:, down",
        "until:46,  until:soon,  generator.yaml:8:, number of ticks",
        "hide:sprayer, hide:spayer, generator.yaml:8:, sprayer",
        "zumi.score, zumi.scor,  generator.yaml:4:, zumi.score"
    })
    void aFaultyGeneratorGetsItsLineAndCause(String right, String wrong, String place, String cause) {
        AtomicFileWriter.write(copy.generator(), GENERATOR.replace(right, wrong));

        assertThatThrownBy(() -> GeneratorFileReader.read(copy))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(place, cause);
    }

    @Test
    void aGeneratorOfFormat1IsReadAndANewerOneIsRefused() {
        AtomicFileWriter.write(copy.generator(), "format: 1\n" + GENERATOR);
        assertThat(GeneratorFileReader.read(copy).families()).isNotEmpty();

        AtomicFileWriter.write(copy.generator(), "format: 2\nnovelty: 1\n");
        assertThatThrownBy(() -> GeneratorFileReader.read(copy)).hasMessageContaining(":1: format 2 needs a newer");
    }

    @Test
    void anAssignmentWithNoGeneratorSaysSo(@TempDir Path small) {
        Run run = Run.of("explore", copy.requireReference(), "--assignment", SmallAssignment.writeTo(small));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("names no 'generator'");
    }

    @Test
    void studentsDoNotGetTheGenerator() {
        assertThat(LockedAssignmentCopy.visible(SUITE).keySet()).noneMatch(path -> path.endsWith("generator.yaml"));
    }
}
