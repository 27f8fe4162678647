package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.intake.SubmissionReader;

/** What a class's run gives staff besides grades: similar pairs, sections and Canvas's feedback zip. */
class ClassEvidenceTest {
    @TempDir
    Path root;

    private static Map<String, String> changed(UnaryOperator<String> change) {
        Map<String, String> sources = new TreeMap<>();
        REFERENCE.main().forEach((path, text) -> sources.put(path.replace("Zumi", "Bug"), change.apply(text)));
        return sources;
    }

    private static Work work(int id, Map<String, ?> files) {
        return new Work("Student " + (char) ('A' + id - 101), id, files);
    }

    @Test
    void copiesArePairedWhateverTheirNamesLayoutAndCommentsButNotStartersOrPartners() {
        Map<String, String> starter = SubmissionReader.read(
                        BugBlastFixtures.CHECKOUT.resolve("student-template/bug-blast"))
                .main();
        Map<String, String> disguised = changed(text -> text.replace("Zumi", "Bug")
                .replace("ticksPerMove", "pace")
                .replaceAll("(?s)/\\*.*?\\*/", "// Mine\n")
                .replace(" {", "\n{"));
        Map<String, String> other =
                changed(text -> text.replace("bonus > 0", "bonus >= 1").replace("return true;", "return !false;"));
        var course = new ScriptedClass(root)
                .roster(7)
                .policy("groups.csv", "group,student\nPair,106\nPair,107\n")
                .grade(Exports.canvas(List.of(
                        work(101, REFERENCE.main()),
                        work(102, REFERENCE.main()),
                        work(103, disguised),
                        work(104, starter),
                        work(105, starter),
                        work(106, other),
                        work(107, other))));

        assertThat(course.text("similar.csv").lines())
                .containsExactly(
                        "first,second,evidence",
                        "101,102,identical code",
                        "101,103,\"the same code but for names, layout and comments\"",
                        "102,103,\"the same code but for names, layout and comments\"");
        assertThat(course.text("index.html")).contains("Similar code (3)");
        assertThat(course.text("feedback/101/report.html") + course.cells("Student A", "flags"))
                .doesNotContain("identical", "Student B");
    }

    /** The stand-in writes the table where JPlag's own source does, and with its header. */
    @Test
    void jplagsPairsAreListedAndItsFailureCostsNoGrade() {
        Path source = Packing.file(root.resolve("Main.java"), """
            import java.nio.file.*;
            class Main {
                public static void main(String[] args) throws Exception {
                    Path out = Files.createDirectories(Path.of(args[java.util.List.of(args).indexOf("-r") + 1]));
                    Files.size(Path.of(args[args.length - 1], "101", "World.java"));
                    Files.writeString(out.resolve("results.csv"), "submissionName1,submissionName2,averageSimilarity,maxSimilarity\\n"
                        + "101,102,0.875,0.9\\n101,gone,1.0,1.0\\n102,101,1.0E-4,0.2\\n");
                }
            }
            """);
        var course = new ScriptedClass(root);
        course.jplag = root.resolve("jplag.jar");
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, "-proc:none", source.toString());
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cfe",
                        course.jplag.toString(),
                        "Main",
                        "-C",
                        root.toString(),
                        "Main.class");

        course.grade("a_101_1_World.java", RIGHT, "b_102_2_World.java", WALKS);
        assertThat(course.text("similar.csv").lines().skip(1))
                .singleElement()
                .asString()
                .startsWith("101,102,JPlag: 87");
        assertThat(course.text("index.html")).contains("JPlag: 87");

        Packing.file(course.jplag, "no jar");
        assertThat(course.grade("a_101_1_World.java", RIGHT, "b_102_2_World.java", WALKS)
                        .upload())
                .isEqualTo("101=10 102=6");
        assertThat(course.advice()).contains("JPlag gave no pairs", "log.txt");
    }

    @Test
    void theSectionReachesTheGradebookAndThePage() {
        var course = new ScriptedClass(root)
                .policy("roster.csv", "name,id,email,section\nStudent A,101,a@example.edu,Lab <1>\n")
                .grade("studenta_101_1_World.java", WALKS);

        assertThat(course.cells("Student A", "section")).isEqualTo("Lab <1>");
        assertThat(course.text("index.html")).contains("<b>Lab &lt;1&gt;</b>", "median 6");
    }

    @Test
    void canvasGetsEachReportInTheKindOfFileWhoseNameItWillBearAndNoPartnersOwnCopy() throws IOException {
        var course = new ScriptedClass(root)
                .roster(4)
                .policy("groups.csv", "group,student\nPair,103\nPair,104\n")
                .policy("adjustments.csv", "student,points,reason\n104,-1,Private\n")
                .grade(Map.of(
                        "studenta_101_5001_World.java",
                        RIGHT,
                        "studentb_102_5002_work.zip",
                        Packing.zip(Map.of("World.java", WALKS)),
                        "studentc_103_5003_World.java",
                        RIGHT));

        try (var zip = new ZipFile(course.out("feedback/canvas-feedback.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly("feedback_101_5001_report.txt", "feedback_102_5002_report.zip");
            assertThat(zip.getInputStream(zip.getEntry("feedback_101_5001_report.txt")))
                    .hasSameContentAs(Files.newInputStream(course.out("feedback/101/report.txt")));
            assertThat(zip.getInputStream(zip.getEntry("feedback_102_5002_report.zip")))
                    .asString(StandardCharsets.ISO_8859_1)
                    .startsWith("PK")
                    .contains("report.html");
        }
        assertThat(course.advice()).contains("Left out of canvas-feedback.zip", "Student C and Student D");
    }
}
