package playmark.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.grading.OrdinaryHabit.MAIN;
import static playmark.grader.grading.OrdinaryHabit.TEST;
import static playmark.grader.grading.OrdinaryHabit.WORLD;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.intake.SubmissionReader;

/** Correct work gets its marks, however it was handed in. */
class OrdinarySubmissionsTest {
    private final Map<String, String> files = OrdinaryHabit.reference();

    @TempDir
    Path folder;

    private RawResult grade() {
        return BugBlastFixtures.grade(SubmissionReader.read(Packing.folder(folder, files)));
    }

    @Test
    void allTheHabitsTogetherCostNothingAndWhatWasLeftOutIsNamed() {
        for (OrdinaryHabit habit : OrdinaryHabit.values()) {
            habit.applyTo(files);
        }
        RawResult result = grade();
        assertThat(result.score()).as(result.message()).isEqualTo(100);
        assertThat(String.join("\n", result.notes()))
                .contains("played is bugblast.StudentWorld", "DebugWorld.java, FakeWorld.java and Scratch.java")
                .contains("left out: OldStyleTest.java, Scratch.java and StaleTest.java.", "JUnit 4", "tick()");
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void eachHabitAloneCostsNothing(OrdinaryHabit habit) {
        habit.applyTo(files);
        RawResult result = grade();
        assertThat(result.score()).as(result.message()).isEqualTo(100);
    }

    @Test
    void junit4ThroughoutCostsTheTestsPartAndIsNamed() {
        files.keySet().removeIf(path -> path.startsWith(TEST));
        OrdinaryHabit.ONE_JUNIT_4_TEST.applyTo(files);
        RawResult result = grade();
        assertThat(result.score()).isEqualTo(90);
        assertThat(result.checksOf(RubricPart.TESTS).get(0).message()).contains("JUnit 4", "org.junit.jupiter.api");
    }

    @Test
    void anotherAssertionLibraryCostsJustTheClassThatUsesIt() {
        String path = TEST + "StudentWorldTest.java";
        OrdinaryHabit.addImport(files, path, "static org.assertj.core.api.Assertions.assertThat");
        OrdinaryHabit.addMembers(files, path, "@Test void fluent() { assertThat(1).isOne(); }");
        var grader = new SubmissionGrader(BugBlastFixtures.SUITE, BugBlastFixtures.WORKERS, CheckSelection.ALL);
        WorkerAnswerCache replays = WorkerAnswerCache.none();
        RawResult result = grader.examine(SubmissionReader.read(Packing.folder(folder.resolve("with"), files)), replays)
                .result();
        files.remove(path);
        RawResult without = grader.examine(
                        SubmissionReader.read(Packing.folder(folder.resolve("without"), files)), replays)
                .result();
        assertThat(result.score()).isEqualTo(without.score()).isGreaterThan(90);
        assertThat(result.notes()).singleElement().asString().contains("StudentWorldTest.java", "AssertJ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int f(Object o) { return switch (o) { case Integer i -> 1; default -> 0; }; } | instanceof
            Actor oldest() { return actors.getFirst(); }                                  | get(0)
            """)
    void newerJavaInTheGameIsNamedWithAWayOut(String member, String wayOut) {
        OrdinaryHabit.addMembers(files, WORLD, member);
        RawResult result = grade();
        assertThat(result.status()).isEqualTo(RawResult.Status.UNGRADABLE);
        assertThat(result.message()).contains("StudentWorld.java:", "the course uses Java 17", wayOut);
    }

    @Test
    void anOldWorldIsNotPlayedInPlaceOfOneThatDoesNotCompile() {
        files.put(MAIN + "OldWorld.java", """
                package bugblast;
                import playmark.skeleton.*;
                public class OldWorld extends GameWorld {
                    public GameStatus init() { return null; }
                    public GameStatus move() { return null; }
                    public void cleanUp() {}
                }""");
        OrdinaryHabit.UNUSED_BROKEN_SCRATCH_FILE.applyTo(files);
        OrdinaryHabit.addMembers(files, MAIN + "Exit.java", "int half = ;");
        RawResult result = grade();
        assertThat(result.status()).isEqualTo(RawResult.Status.UNGRADABLE);
        assertThat(result.message()).contains("Exit.java:").doesNotContain("Scratch");
    }
}
