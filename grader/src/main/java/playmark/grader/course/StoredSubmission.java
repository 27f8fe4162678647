package playmark.grader.course;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.export.SubmissionVersion;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.grading.intake.SubmissionSources;

/**
 * A submission as a results folder keeps it, so that a later run can grade it again without its export.
 *
 * @param hash of the sources; empty if they could not be read
 * @param sources null if they could not be read, or if the folder is from a release that kept none
 */
record StoredSubmission(
        SubmissionRef handin, String hash, @Nullable SubmissionSources sources) {
    static final String FILE_NAME = "submission.json";

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** The file's keys. */
    private record Fields(
            int format,
            String id,
            List<StudentIdentity> students,
            boolean late,
            @Nullable String submitted,
            long attachment,
            @Nullable String attachmentName,
            @Nullable SubmissionVersion version,
            String hash,
            @Nullable SubmissionSources sources) {
        Fields {
            students = List.copyOf(students);
            Objects.requireNonNull(hash);
        }
    }

    static StoredSubmission read(Path file) {
        ResultJsonFile.checkFormat(file);
        try {
            Fields fields = JSON.readValue(file.toFile(), Fields.class);
            Instant submitted = fields.submitted() == null ? null : Instant.parse(fields.submitted());
            return new StoredSubmission(
                    new SubmissionRef(
                            fields.id(),
                            fields.students(),
                            fields.late(),
                            submitted,
                            fields.attachment(),
                            Objects.requireNonNullElse(fields.attachmentName(), ""),
                            Objects.requireNonNullElse(fields.version(), SubmissionVersion.ONLY)),
                    fields.hash(),
                    fields.sources());
        } catch (IOException | DateTimeParseException e) {
            throw new InputException(
                    TextFileReader.name(file) + ": is damaged. Grade an export that has this submission again");
        }
    }

    void write(Path file) {
        String submitted = Objects.toString(handin.submitted(), null);
        var fields = new Fields(
                FORMAT,
                handin.id(),
                handin.students(),
                handin.late(),
                submitted,
                handin.attachment(),
                handin.attachmentName(),
                handin.version(),
                hash,
                sources);
        AtomicFileWriter.stream(file, out -> JSON.writeValue(out, fields));
    }
}
