package playmark.grader.course.export;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.course.export.OpenedExport.work;
import static playmark.grader.course.export.OpenedExport.world;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.Packing;

class GradescopeLayoutReaderTest {
    private static final String FIRST = """
            submission_501:
              :submitters:
              - :name: Étudiant A
                :sid: '000123'
                :email: a@example.edu
              - :name: Student C
                :sid:
                :email: c@example.edu
              :created_at: 2026-03-01 10:00:00.123456000 -08:00
              :results:
                output: |+
                  submission_502:
                    :submitters:
                    - :name: Printed By A

              :history:
              - :created_at: 2026-02-01 09:00:00
            """;
    private static final String SECOND = """
            submission_502:
              :submitters:
              - :name: Student B
                :email: b@example.edu
              :created_at: 2026-03-02 11:00:00
            """;

    @TempDir
    Path temp;

    private OpenedExport export(String metadata) {
        return OpenedExport.zip(
                temp,
                Map.of(
                        "assignment_7_export/submission_metadata.yml", metadata,
                        "assignment_7_export/submission_501/World.java", world("a"),
                        "assignment_7_export/submission_502/project.zip", Packing.zip(work("b"))));
    }

    @Test
    void theMetadataIsReadPastABareEndOfDocumentLine() {
        OpenedExport export = export("---\n" + FIRST + "...\n" + SECOND);
        assertThat(export.lms()).isEqualTo(LmsKind.GRADESCOPE);
        assertThat(export.handins().get("000123").students())
                .containsExactly(
                        new StudentIdentity("Étudiant A", "", "000123", "a@example.edu"),
                        new StudentIdentity("Student C", "", "", "c@example.edu"));
        assertThat(export.student("b@example.edu").name()).isEqualTo("Student B");
        assertThat(export.main("000123")).isEqualTo(work("a"));
        assertThat(export.main("b@example.edu")).isEqualTo(work("b"));
        assertThat(export.warnings()).isEmpty();
        assertThat(export.strays()).isEmpty();
    }

    @Test
    void theTimeIsThatOfTheLastAttemptAndInUtcUnlessItSays() {
        assertThat(export(FIRST + SECOND).handins().values())
                .extracting(SubmissionRef::submitted)
                .containsExactly(Instant.parse("2026-03-01T18:00:00Z"), Instant.parse("2026-03-02T11:00:00Z"));
    }

    @Test
    void aBrokenRecordCostsOnlyItsOwnNames() {
        OpenedExport export = export("submission_501:\n  :submitters: [\n" + SECOND);
        assertThat(export.handins()).containsOnlyKeys("submission_501", "b@example.edu");
        assertThat(export.main("submission_501")).isEqualTo(work("a"));
        assertThat(export.warnings()).singleElement().asString().contains("no submitter for submission_501");
    }

    @Test
    void aRecordWithNoFolderIsAWarningAndNoZero() {
        OpenedExport export = export(FIRST + SECOND + "submission_503:\n  :submitters:\n  - :sid: '900'\n");
        assertThat(export.handins()).hasSize(2);
        assertThat(export.warnings()).singleElement().asString().contains("submission_503 (900)", "no grade");
    }
}
