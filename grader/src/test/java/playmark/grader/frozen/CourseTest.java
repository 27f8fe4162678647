package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Frozen;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;

class CourseTest {
    private static final Path RELEASED = Frozen.COURSE.resolve("results");
    private static final Map<String, byte[]> FILES = Frozen.files(RELEASED);
    /** Wording may improve, and a revision covers the provided code, which may grow. */
    private static final Set<String> FREE = Set.of("message", "revision");

    @TempDir
    Path results;

    @BeforeEach
    void copyTheResults() {
        Packing.folder(results, FILES);
    }

    private Run regrade() {
        return regrade(Frozen.COURSE.resolve("export"));
    }

    private Run regrade(Path export) {
        Path assignment = Frozen.COURSE.resolve("assignment");

        return Run.of("grade-class", export, "--out", results, "--assignment", assignment, "--jobs", 1);
    }

    private static List<String> column(Path file, String name) {
        CsvTable table = CsvTable.read(file, name);
        int column = table.header().cells().indexOf(name);
        return table.rows().stream().map(row -> row.cell(column)).toList();
    }

    @Test
    void theAssignmentSharesOutTheSamePoints() {
        assertThat(BugBlastFixtures.worth(Frozen.suite("course/assignment"), true))
                .containsExactlyInAnyOrder("walk/right 50.0", "walk/up 30.0", "status/lives 10.0");
    }

    @Test
    void everyStoredResultIsReadWholeAndWrittenWithTheSameKeys() throws IOException {
        List<String> stored =
                FILES.keySet().stream().filter(path -> path.endsWith(".json")).toList();
        assertThat(stored).hasSize(6);
        for (String path : stored) {
            String again = ResultJsonFile.of(ResultJsonFile.read(RELEASED.resolve(path)));
            JsonFacts.assertKept(Frozen.text(FILES.get(path)), again, Set.of());
        }
    }

    @Test
    @Tag("kit")
    void theAssignmentAndItsStaffFilesLintClean() {
        Run run = Run.of("lint", Frozen.COURSE.resolve("assignment"));
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    @Test
    @Tag("kit")
    void aRegradeKeepsTheHistoryAndEveryGradeThatWasRight() throws IOException {
        Run run = regrade();

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out()).as("another build's evidence is not used").doesNotContain("needed no new replay");
        // The first release kept an adjustment that staff had removed, and gave missing work a 0 that nobody asked for.
        assertThat(Files.readAllLines(results.resolve("history/changes-002.txt")))
                .containsExactly(
                        "Student E (105): 35 -> 20: by the policy, no longer raised to the points earned earlier",
                        "Student F: missing -> no grade: missing work gets no grade");
        assertThat(results.resolve("canvas.csv"))
                .content()
                .isEqualTo(Frozen.text(FILES.get("canvas.csv"))
                        .replace(",35", ",20")
                        .replace("Student F,106,,0\r\n", ""));
        Path gradebook = results.resolve("gradebook.csv");
        assertThat(column(gradebook, "name"))
                .containsExactly("Student A", "Student C", "Student B", "Student D", "Student E", "Student F");
        assertThat(column(gradebook, "score")).containsExactly("100", "97.5", "63", "95", "20", "");
        for (String table : List.of("gradebook.csv", "feedback/mail-merge.csv")) {
            for (String name :
                    CsvTable.read(RELEASED.resolve(table), "name").header().cells()) {
                List<String> now = column(results.resolve(table), name);
                assertThat(CsvTable.read(results.resolve(table), name).header().cells())
                        .contains(name);
                if (!Set.of("revision", "arithmetic").contains(name)) {
                    List<String> expected = new ArrayList<>(column(RELEASED.resolve(table), name));
                    if (Set.of("score", "earned").contains(name)) {
                        expected.replaceAll(cell -> Map.of("35", "20", "0", "").getOrDefault(cell, cell));
                    }
                    assertThat(now).as(name).isEqualTo(expected);
                }
            }
        }
        for (var file : FILES.entrySet()) {
            Path now = results.resolve(file.getKey());
            if (file.getKey().matches("(.*/)?history/.*|policy/.*")) {
                assertThat(now).hasBinaryContent(file.getValue());
            } else if (file.getKey().endsWith(ResultJsonFile.FILE_NAME)) {
                JsonFacts.assertKept(Frozen.text(file.getValue()), Files.readString(now), FREE);
            } else {
                assertThat(now).exists();
            }
        }
    }

    @Test
    @Tag("kit")
    void aStragglersExportKeepsTheOthersGradesAndFeedback(@TempDir Path export) throws IOException {
        String name = "studentd_104_9004_World.java";
        Files.copy(Frozen.COURSE.resolve("export").resolve(name), export.resolve(name));
        // The samples are of older provided code, and a result of another revision would be held.
        String revision = Frozen.suite("course/assignment").revision();
        FILES.forEach((path, bytes) -> Packing.file(
                results.resolve(path),
                path.matches(".*(result.json|grades-.*)") ? Frozen.text(bytes).replace("be8b182e", revision) : bytes));
        Packing.file(results.resolve("feedback/102/report.html"), "The samples leave the pages out.");

        for (int again = 0; again < 2; again++) {
            assertThat(regrade(export).exit()).isZero();

            assertThat(column(results.resolve("gradebook.csv"), "score"))
                    .containsExactly("100", "97.5", "63", "95", "20", "");
            assertThat(results.resolve("feedback/102/report.txt"))
                    .hasBinaryContent(FILES.get("feedback/102/report.txt"));
            assertThat(results.resolve("feedback/105/report.txt"))
                    .as("it says 35")
                    .doesNotExist();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            policy/policy.yaml                  | format: 1    | format: 999\\nfuture: key
            history/assignment.yaml             | format: 1    | format: 999\\nfuture: key
            history/grades-002.csv              | \\R1,        | ,future\\n999,
            submissions/101/result.json         | "format" : 1 | "future": {"format": 1}, "format": 999
            submissions/104/patched/result.json | "format" : 1 | "format": 999
            """)
    void aFileOfALaterFormatIsRefusedAndNothingChanges(String path, String find, String later) {
        Packing.file(results.resolve(path), Frozen.text(FILES.get(path)).replaceFirst(find, later.translateEscapes()));
        Map<String, byte[]> before = Frozen.files(results);

        Run run = regrade();

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(Path.of(path).getFileName() + ":", "format 999 needs a newer Playmark");
        assertThat(Frozen.files(results)).usingRecursiveComparison().isEqualTo(before);
    }
}
