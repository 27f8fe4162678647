package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.grade;
import static playmark.grader.fixtures.BugBlastFixtures.score;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.sandbox.worker.RunnableSolution;

/** Faults that users have reported against other autograders. None of these submissions has tests, so 90 is the top. */
@Tag("slow")
class TroubledClassTest {
    @TempDir
    static Path temp;

    private static Path export;
    private static Path out;

    @BeforeAll
    static void gradeTheClassWithFourJobs() {
        export = Packing.file(temp.resolve("submissions.zip"), TroubledClass.canvasZip());
        out = temp.resolve("four");
        Run run = Run.of("grade-class", export, "--out", out, "--jobs", 4);
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    private static Path file(TroubledClass student, String name) {
        return out.resolve("submissions").resolve(student.id()).resolve(name);
    }

    private static RawResult result(TroubledClass student) {
        return ResultJsonFile.read(file(student, "result.json")).result();
    }

    private static List<ScoredCheck> failed(TroubledClass student) {
        return result(student).checksOf(RubricPart.BEHAVIOUR).stream()
                .filter(check -> check.status() != ScoredCheck.Status.PASSED)
                .toList();
    }

    private static String placeOf(String file, String code) {
        String source = TroubledClass.source(file);
        return file + ":"
                + source.substring(0, source.indexOf(code) + 1).lines().count();
    }

    @Test
    void oneJobGivesTheSameFilesAsFour() throws IOException {
        Path one = temp.resolve("one");
        assertThat(Run.of("grade-class", export, "--out", one, "--jobs", 1).exit())
                .isZero();
        assertThat(one.resolve("gradebook.csv")).hasSameBinaryContentAs(out.resolve("gradebook.csv"));
        for (TroubledClass student : TroubledClass.values()) {
            Path json = file(student, "result.json");
            assertThat(one.resolve(out.relativize(json))).as(student.name()).hasContent(Files.readString(json));
        }
    }

    @Test
    void eachResultIsTheOneThatTheSubmissionGetsAlone() {
        try (ClassExport opened = ClassExport.open(export)) {
            assertThat(opened.handins()).hasSize(TroubledClass.values().length);
            for (SubmissionRef handin : opened.handins()) {
                Path json = out.resolve("submissions").resolve(handin.id()).resolve("result.json");
                assertThat(grade(opened.read(handin)).checks())
                        .as(handin.id())
                        // That field only shapes a report, and is not stored.
                        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("waitsForSprites")
                        .isEqualTo(ResultJsonFile.read(json).result().checks());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyCheckIsListedAndTheMaximumIsUnchanged(TroubledClass student) {
        assertThat(result(student).checks())
                .hasSameSizeAs(result(TroubledClass.PLAIN).checks());
        assertThat(result(student).maxScore()).isEqualTo(100);
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "PLAIN",
                "PRINTS",
                "OWN_SKELETON",
                "FROM_A_MAC",
                "ZIP_IN_ZIP",
                "NO_PACKAGE_LINE",
                "BUILD_FOLDERS_AND_BACKUP",
                "WINDOWS_1252",
                "LATE_WITH_SUFFIX"
            })
    void correctCodeKeepsItsScoreHoweverItIsPackedAndWhateverItPrints(TroubledClass student) {
        assertThat(result(student).score()).as(result(student).message()).isEqualTo(90);
        assertThat(file(student, "result.json").toFile().length()).isLessThan(100_000);
    }

    @ParameterizedTest
    @EnumSource(names = {"EXITS", "HALTS", "HUGE_ARRAY", "AWKWARD_MESSAGE"})
    void aFaultFailsTheScenariosThatReachItAndNamesTheLine(TroubledClass student) {
        assertThat(failed(student)).isNotEmpty().allSatisfy(check -> {
            assertThat(check.rule()).isEqualTo("level.bad");
            assertThat(check.message()).contains(placeOf("StudentWorld.java", "return GameStatus.LEVEL_ERROR"));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"LOOPS_AT_A_WALL", "LOOPS_AND_CATCHES"})
    void aLoopAtAWallFailsOnlyScenariosWithAWallAndNamesTheLine(TroubledClass student) {
        assertThat(failed(student))
                .extracting(ScoredCheck::rule)
                .contains("player.blocked")
                .doesNotContain("player.move");
        assertThat(failed(student))
                .allSatisfy(
                        check -> assertThat(check.message()).contains(placeOf("Player.java", "if (!isBlocked(x, y))")));
    }

    @Test
    void aLoopInTheWorldsConstructorCostsEveryScenarioAndNoDesignPoint() {
        assertThat(result(TroubledClass.LOOPS_IN_CONSTRUCTOR).score()).isEqualTo(10);
        assertThat(score(result(TroubledClass.LOOPS_IN_CONSTRUCTOR), RubricPart.DESIGN))
                .isEqualTo(10);
        assertThat(failed(TroubledClass.LOOPS_IN_CONSTRUCTOR).get(0).message())
                .contains(placeOf("StudentWorld.java", "private int bonus"));
    }

    @Test
    void aConstructorThatBuildsItsOwnClassGetsAShortFoldedTrace() {
        String message = failed(TroubledClass.BUILDS_ITSELF).get(0).message();
        assertThat(message).contains(placeOf("StudentWorld.java", "private int bonus"));
        assertThat(message.lines()).hasSizeLessThan(6);
    }

    @Test
    void aStaticListGivesTheSameTraceAloneTogetherAndInAnyOrder() {
        try (ClassExport opened = ClassExport.open(export)) {
            SubmissionRef handin = opened.handins().stream()
                    .filter(each -> each.id().equals(TroubledClass.STATIC_LIST.id()))
                    .findAny()
                    .orElseThrow();
            RunnableSolution program = PlayableSolutionBuilder.build(WORKERS, "static", opened.read(handin));
            List<ReplayScript> scripts = new ArrayList<>(SUITE.entries().stream()
                    .limit(20)
                    .map(entry -> entry.scenario().script())
                    .toList());
            List<ReplayTrace> together =
                    new ArrayList<>(WORKERS.replay(program, SUITE.assignment().limits(), scripts));
            Collections.reverse(scripts);
            Collections.reverse(together);
            assertThat(WORKERS.replay(program, SUITE.assignment().limits(), scripts))
                    .isEqualTo(together);
            assertThat(WORKERS.replay(program, SUITE.assignment().limits(), scripts.subList(0, 1)))
                    .containsExactly(together.get(0));
        }
        assertThat(failed(TroubledClass.STATIC_LIST)).isEmpty();
    }

    @Test
    void theReferenceGetsFullMarksWhileEveryCoreIsBusy() {
        var done = new AtomicBoolean();
        for (int i = 0; i < 2 * Runtime.getRuntime().availableProcessors(); i++) {
            new Thread(() -> {
                        while (!done.get()) {
                            Thread.onSpinWait();
                        }
                    })
                    .start();
        }
        try {
            assertThat(grade(REFERENCE).score()).isEqualTo(100);
        } finally {
            done.set(true);
        }
    }

    @Test
    void whatWasMendedOrIsNotRepeatableIsSaid() {
        assertThat(String.join("\n", result(TroubledClass.OWN_SKELETON).notes()))
                .contains("provided classes", "GameWorld.java", "Assertions.java");
        assertThat(String.join("\n", result(TroubledClass.HASH_SET_AND_RANDOM).notes()))
                .contains("this hash table", "its own random numbers");
        assertThat(String.join("\n", result(TroubledClass.NO_PACKAGE_LINE).notes()))
                .contains("package line", "Player.java");
        assertThat(String.join(
                        "\n", result(TroubledClass.BUILD_FOLDERS_AND_BACKUP).notes()))
                .contains("bugblast/Player.java was graded");
        assertThat(result(TroubledClass.FROM_A_MAC).notes()).isEmpty();
    }

    @Test
    void classFilesAndARenamedMoveEachGetTheirOwnMessage() {
        assertThat(result(TroubledClass.ONLY_CLASS_FILES).message()).contains(".class files, but no .java files");
        assertThat(result(TroubledClass.RENAMED_MOVE).message()).contains("StudentWorld.java:", "move()");
        assertThat(result(TroubledClass.RENAMED_MOVE).status()).isEqualTo(RawResult.Status.UNGRADABLE);
    }

    @Test
    void onlyTheLateSubmissionIsMarkedLate() throws IOException {
        assertThat(Files.readAllLines(out.resolve("gradebook.csv")).stream()
                        .skip(1)
                        .filter(line -> line.contains(",yes")))
                .singleElement()
                .asString()
                .startsWith(TroubledClass.LATE_WITH_SUFFIX.id() + ",");
    }

    @Test
    void anAwkwardMessageStaysTextEverywhere() {
        assertThat(failed(TroubledClass.AWKWARD_MESSAGE).get(0).message()).contains("]]><b>bold</b>");
        assertThat(file(TroubledClass.AWKWARD_MESSAGE, "report.txt"))
                .content()
                .contains("<b>bold")
                .doesNotContain("\0", "\033");
        assertThat(file(TroubledClass.AWKWARD_MESSAGE, "report.html"))
                .content()
                .contains("bold")
                .doesNotContain("<b>bold", "\0", "\033");
    }

    @Test
    void aSolutionWithNoComplexZumiLosesOnlyWhatShowsOne() {
        List<String> withOne = SUITE.entries().stream()
                .filter(entry -> entry.scenario().script().setup().files().values().stream()
                        .anyMatch(level -> level.lines().anyMatch(row -> row.startsWith("#") && row.contains("c"))))
                .map(ScenarioSuite.Entry::id)
                .toList();
        assertThat(failed(TroubledClass.NO_COMPLEX_ZUMI))
                .extracting(ScoredCheck::id)
                .isNotEmpty()
                .isSubsetOf(withOne);
        assertThat(score(result(TroubledClass.NO_COMPLEX_ZUMI), RubricPart.DESIGN))
                .isBetween(7.0, 9.9);
    }

    @Test
    void anAwkwardNameStaysTextAndAScoreKeepsItsPointInAGermanLocale(@TempDir Path folder) {
        Path assignment = SmallAssignment.writeTo(folder.resolve("assignment"));
        Packing.file(
                assignment.resolve("player/back.yaml"),
                SmallAssignment.WALK.replace("[2, 1]", "[9, 1]") + "weight: 3\n");
        byte[] handin = Packing.zip(REFERENCE.main());
        Path moodle = Packing.file(
                folder.resolve("moodle.zip"),
                Packing.zip(Map.of("=É, \"A\"_7_assignsubmission_file/handin.zip", handin)));
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Run.of("grade-class", moodle, "--out", folder.resolve("out"), "--assignment", assignment);
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(folder.resolve("out/gradebook.csv")).content().contains("\"'=É, \"\"A\"\"\"", ",5.5,");
    }

    @Test
    void aMissingLevelsFolderOrAnUnwritableOutputIsAGraderErrorAndNoZero(@TempDir Path folder) {
        Run unwritable = Run.of(
                "grade-class",
                export,
                "--out",
                Packing.file(folder.resolve("file"), "").resolve("out"));
        assertThat(unwritable.exit()).isEqualTo(3);
        assertThat(unwritable.err()).contains("cannot write");

        Path assignment = SmallAssignment.writeTo(folder.resolve("assignment"));
        Packing.file(
                assignment.resolve("gone.yaml"),
                "title: t\nrule: player.move\nlevels: gone\nsteps: [{expect: {lives: 3}}]");
        Run run = Run.of("grade", SUITE.assignment().starter(), "--assignment", assignment, "--out", folder);
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.err()).contains("gone.yaml:3:");
        assertThat(folder.resolve("result.json")).content().contains("\"grader-error\"", "\"score\" : null");
        assertThat(Run.of("grade-class", export, "--assignment", assignment, "--out", folder.resolve("class"))
                        .exit())
                .isEqualTo(3);
    }
}
