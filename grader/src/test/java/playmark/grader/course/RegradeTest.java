package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.app.cli.Playmark;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.result.FailureCause;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

class RegradeTest {
    @TempDir
    Path temp;

    private Path assignment;
    private Path handins;
    private Path out;

    @BeforeEach
    void aClassOfTwo() {
        assignment = SmallAssignment.writeTo(temp.resolve("assignment"));
        handins = temp.resolve("class");
        out = temp.resolve("results");
        Packing.folder(handins.resolve("right"), REFERENCE.main());
        Packing.folder(
                handins.resolve("wide"),
                referenceWith("StudentWorld.java", "%6d", "%7d").main());
    }

    private Object[] command() {
        return new Object[] {"grade-class", handins, "--out", out, "--assignment", assignment, "--jobs", 1};
    }

    private String gradeClass() {
        Run run = Run.of(command());
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        assertThat(run.err()).contains("Containment: ", "Grading 100%");
        return run.out();
    }

    private double score(String file) {
        return ResultJsonFile.read(out.resolve("submissions").resolve(file))
                .result()
                .score();
    }

    @Test
    void aRegradeReplaysOnlyWhatChangedAndSaysWhoseGradeMovedAndWhy() {
        assertThat(gradeClass())
                .contains("2 submissions: 2 graded, 0 ungradable.")
                .doesNotContain("moved");
        assertThat(List.of(score("right/result.json"), score("wide/result.json")))
                .containsExactly(10.0, 6.0);
        assertThat(ResultJsonFile.read(out.resolve("submissions/wide/result.json"))
                        .causes())
                .extracting(FailureCause::checks)
                .containsExactly(List.of("status/line"));
        assertThat(out.resolve("index.html")).content().containsOnlyOnce("Containment: ");
        assertThat(out.resolve("jplag/wide/bugblast.StudentWorld.java"))
                .content()
                .contains("%7d");
        assertThat(out.resolve("submissions/wide/report.txt"))
                .content()
                .contains("status/line", "Final grade of wide: 6 / 10");
        assertThat(out.resolve("feedback/wide/report.html"))
                .content()
                .contains("Final grade of wide: 6 / 10")
                .doesNotContain("status/line", temp.toString());
        Packing.file(out.resolve("policy/policy.yaml"), "format: 1\nhiddenFeedback: all\n");

        Packing.file(assignment.resolve("status/line.yaml"), SmallAssignment.LINE.replace("   1000", "    1000"));
        assertThat(gradeClass())
                .contains("2 needed no new replay")
                .contains("right: 10 -> 6: the assignment changed; now fails status/line")
                .contains("wide: 6 -> 10: the assignment changed; now passes status/line");
        assertThat(out.resolve("feedback/right/report.txt")).content().contains("status/line");
        assertThat(out.resolve("submissions/right/report.txt")).content().startsWith("Staff copy: do not hand");
        assertThat(out.resolve("submissions/right/report.html")).content().contains("<title>Staff copy: ");
        assertThat(out.resolve("feedback/right/report.txt")).content().doesNotContain("Staff copy");
        assertThat(out.resolve("feedback/right/report.html")).content().doesNotContain("Staff copy");
        assertThat(score("right/history/result-001.json")).isEqualTo(10);
        assertThat(out.resolve("history/changes-001.txt")).content().contains("wide: 6 -> 10");

        Packing.file(handins.resolve("wide/bugblast/Player.java"), "broken");
        Packing.file(out.resolve("submissions/right/result.json"), "{ damaged");
        assertThat(gradeClass())
                .contains("1 needed no new replay")
                .contains("wide: 10 -> ungradable: the submission changed")
                .doesNotContain("right: ");
        assertThat(score("right/result.json")).isEqualTo(6);

        Packing.file(assignment.resolve("player/walk.yaml"), SmallAssignment.WALK.replace("right", "right left"));
        assertThat(gradeClass()).contains("right: 6 -> 0: the assignment changed; now fails player/walk");
    }

    @Test
    void aPatchIsReplayedOnceAndTheOriginalKeepsItsResult() {
        handins = temp.resolve("one");
        Packing.folder(handins.resolve("slip"), REFERENCE.main());
        Packing.file(handins.resolve("slip/bugblast/Player.java"), "broken");
        Packing.folder(handins.resolve("twin"), Map.of("notes.txt", "none"));
        Packing.folder(out.resolve("policy/mended"), REFERENCE.main());
        String header = "student,path,penalty,reason\n";
        Packing.file(out.resolve("policy/patches.csv"), header + "slip,mended,2,a slip\n");
        assertThat(gradeClass()).contains("slip: the patched copy earned 10; patch penalty (a slip) -2 = 8");
        assertThat(List.of(score("slip/result.json"), score("slip/patched/result.json")))
                .containsExactly(0.0, 10.0);
        assertThat(out.resolve("index.html")).content().contains("slip/patched/report.html", "-2 &#61; 8");

        Packing.file(out.resolve("policy/patches.csv"), header + "slip,mended,1,a slip\n");
        assertThat(gradeClass()).contains("2 needed no new replay", "slip: 8 -> 9: by the policy, now patch penalty");

        Packing.file(out.resolve("policy/patches.csv"), header);
        assertThat(gradeClass()).contains("2 needed no new replay", "slip: 9 -> ungradable: by the policy, no longer");
    }

    @Test
    @Timeout(300)
    void afterKillNineTheSameCommandCarriesOn() throws IOException, InterruptedException {
        for (int i = 0; i < 8; i++) {
            Packing.folder(
                    handins.resolve("x" + i),
                    referenceWith("Player.java", "= 2;", "= 2; // " + i).main());
        }
        List<String> command = new ArrayList<>(List.of(
                InstallationPaths.java().toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Playmark.class.getName()));
        Stream.of(command()).map(String::valueOf).forEach(command::add);
        Process first = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(temp.resolve("log").toFile())
                .start();
        while (first.isAlive() && !Files.exists(out.resolve("submissions/wide/result.json"))) {
            Thread.sleep(5);
        }
        first.destroyForcibly().waitFor();
        assertThat(out.resolve("gradebook.csv")).doesNotExist();

        assertThat(gradeClass()).containsPattern("10 graded, 0 ungradable; [2-9] needed no new replay");
        assertThat(List.of(score("wide/result.json"), score("x7/result.json"))).containsExactly(6.0, 10.0);
    }

    @Test
    void aWarningAboutTheExportReachesTheTa() {
        Packing.file(handins.resolve("right.zip"), Packing.zip(Map.of("notes.txt", "none")));
        assertThat(Run.of(command()).err()).contains("Warning: ", "right");
    }

    @Test
    void theSearchIsAnnouncedAfterTheGradesAndIsNotMadeTwice() throws IOException {
        assertThat(Run.of(command()).err())
                .containsSubsequence(
                        "Grading 100%", "The grades are written", "searching 1 submission", "Searching 100%");
        Path evidence = out.resolve("submissions/wide/.evidence");
        FileTime written = Files.getLastModifiedTime(evidence);
        String result = Files.readString(out.resolve("submissions/wide/result.json"));

        assertThat(gradeClass()).contains("2 needed no new replay");
        assertThat(Files.getLastModifiedTime(evidence)).isEqualTo(written);
        assertThat(out.resolve("submissions/wide/result.json")).hasContent(result);
        assertThat(out.resolve("submissions/wide/history")).doesNotExist();
    }

    @Test
    void twoRunsCannotWriteToOneFolder() throws IOException {
        var results = new ResultsFolder(out);
        try (Closeable claimed = results.claim()) {
            Run second = Run.of(command());
            assertThat(second.exit()).isEqualTo(2);
            assertThat(second.err()).contains("another run is writing");
            assertThat(results.ids()).isEmpty();
        }
    }

    @Test
    void aRunThatAnotherOvertookWritesNothing() {
        try (ClassExport export = ClassExport.open(handins)) {
            var uploads = new LmsUploadOptions(null, null, CoursePolicy.EMPTY.lmsColumns());
            var overtaken = new ClassRun(
                    ScenarioSuite.read(AssignmentReader.read(assignment.resolve("assignment.yaml"))),
                    export,
                    CoursePolicy.EMPTY,
                    uploads,
                    out);
            gradeClass();
            String history = new ResultsFolder(out).historyHash();

            assertThatThrownBy(() -> overtaken.run(1, () -> {}, (summary, search) -> summary))
                    .hasMessageContaining("another run wrote to this folder");
            assertThat(new ResultsFolder(out).historyHash()).isEqualTo(history);
        }
    }

    @Test
    void aSubmissionThatHasLostItsSourcesLeavesNoEmptyFolderForJplag() {
        JplagSourceWriter.write(out, Map.of("A.java", "1"));
        JplagSourceWriter.write(out, Map.of());
        assertThat(out).doesNotExist();
    }

    @Test
    void anyClassNameGivesAFileThatEverySystemCanHold() throws IOException {
        JplagSourceWriter.write(out, Map.of("A".repeat(300) + ".java", "1", "Con.java", "2", "p/É.java", "3"));
        try (Stream<Path> files = Files.list(out)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .hasSize(3)
                    .allMatch(name -> name.matches("Source\\p{XDigit}{12}\\.java"));
        }
    }
}
