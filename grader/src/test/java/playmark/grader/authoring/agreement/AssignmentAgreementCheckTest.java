package playmark.grader.authoring.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.StrideAssignment;

class AssignmentAgreementCheckTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HANDOUT.md                           | 2<!--          | 3<!--          | the handout says 3, but stride is 2
            walk.yaml                            | 1 + stride     | 2 + stride     | fails on the reference
            reference/src/test/java/ATest.java   | Equals(2, 2)   | Equals(3, 2)   | its test ATest > counts() fails
            reference/src/test/java/ATest.java   | Equals(2, 2)   | Equals(2, two) | its tests do not compile
            """)
    void nothingIsPublishedWhileThePartsDisagree(String path, String find, String replacement, String problem) {
        Map<String, String> files = StrideAssignment.files();
        files.put("reference/src/test/java/ATest.java", """
                class ATest {
                    @org.junit.jupiter.api.Test
                    void counts() { org.junit.jupiter.api.Assertions.assertEquals(2, 2); }
                }
                """);
        StrideAssignment.edit(files, path, find, replacement);
        StrideAssignment.write(folder, files);

        Run run = Run.of("publish", "student-kit", "--assignment", folder, "--out", folder.resolve("kit.zip"));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(problem, "Nothing was written");
        assertThat(folder.resolve("kit.zip")).doesNotExist();
    }
}
