package playmark.grader.classrun;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Student;
import playmark.grader.intake.Submission;
import playmark.grader.output.AtomicFile;
import playmark.grader.report.ResultReader;

/**
 * A submission as a results folder keeps it, so that a later run can grade it again without its export.
 *
 * @param hash of the sources; empty if they could not be read
 * @param sources null if they could not be read, or if the folder is from a release that kept none
 */
record StoredSubmission(
        Handin handin, String hash, @Nullable Submission sources) {
    static final String FILE_NAME = "submission.json";

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** The file's keys. */
    private record Fields(
            int format,
            String id,
            List<Student> students,
            boolean late,
            @Nullable String submitted,
            long attachment,
            String hash,
            @Nullable Submission sources) {
        Fields {
            students = List.copyOf(students);
            Objects.requireNonNull(hash);
        }
    }

    static StoredSubmission read(Path file) {
        ResultReader.checkFormat(file);
        try {
            Fields fields = JSON.readValue(file.toFile(), Fields.class);
            OffsetDateTime submitted = fields.submitted() == null ? null : OffsetDateTime.parse(fields.submitted());
            return new StoredSubmission(
                    new Handin(fields.id(), fields.students(), fields.late(), submitted, fields.attachment()),
                    fields.hash(),
                    fields.sources());
        } catch (IOException | DateTimeParseException e) {
            throw new InputException(
                    TextFile.name(file) + ": is damaged. Grade an export that has this submission again");
        }
    }

    void write(Path file) {
        String submitted = Objects.toString(handin.submitted(), null);
        var fields = new Fields(
                FORMAT, handin.id(), handin.students(), handin.late(), submitted, handin.attachment(), hash, sources);
        AtomicFile.stream(file, out -> JSON.writeValue(out, fields));
    }
}
