package playmark.grader.base.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.app.cli.Playmark;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Shell;
import playmark.grader.fixtures.SmallAssignment;

/** The files that cost most for their size are refused by a message, in a JVM with the launcher's memory. */
@Tag("slow")
class WorstCaseFilesTest {
    private static final int MEGABYTE = 1 << 20;

    @TempDir
    Path root;

    private record WorstFile(String path, String start, String repeated, int megabytes, String message) {
        String text() {
            return start + repeated.repeat((megabytes * MEGABYTE - start.length()) / repeated.length());
        }
    }

    static Stream<WorstFile> files() {
        return Stream.of(
                new WorstFile("policy/roster.csv", "name,id\n", "a,1\n", 16, "1,000,000 cells"),
                new WorstFile("policy/marks.csv", "student,item,points\n", ",", 16, "1,000,000 cells"),
                new WorstFile("policy/slip-days.csv", "student,used\na,", "9", 15, "must be a number"),
                new WorstFile("policy/commits.csv", "student,commit,pushed\na,0123abc,", "1 ", 15, "is not a date"),
                new WorstFile("policy/timestamps.csv", "student,submitted\na,\"", "x", 16, "not closed"),
                new WorstFile("policy/policy.yaml", "void: ", "[", 1, "nested"),
                new WorstFile("policy/policy.yaml", "void: &a [a]\nlate:\n", "- [*a, *a]\n", 1, "policy.yaml:"),
                new WorstFile("marks/one.jsonl", "", "[", 64, "limit of 1 MB"),
                new WorstFile("marks/one.jsonl", "", "[", 1, "is not a mark"),
                new WorstFile("marking.json", "{\"a\":", "[", 64, "is damaged"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void isRefused(WorstFile file) throws Exception {
        Packing.file(root.resolve("out").resolve(file.path()), file.text());
        Packing.folder(root.resolve("class"), Map.of("a/A.java", "class A {}", "b/A.java", "class A {}"));

        String printed = Shell.run(
                2,
                root,
                InstallationPaths.java().toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Playmark.class.getName(),
                "grade-class",
                "class",
                "--out",
                "out",
                "--assignment",
                SmallAssignment.writeTo(root.resolve("course")).toString());

        assertThat(printed.length()).isLessThan(2000);
        assertThat(printed).contains(file.message()).doesNotContain("\tat ");
    }
}
