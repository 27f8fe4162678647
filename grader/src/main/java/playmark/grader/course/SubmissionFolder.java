package playmark.grader.course;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.StoredResult;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.feedback.report.ResultJsonFile;

/**
 * One submission's files in a results folder. A result that a run replaces waits in {@code previous.json} until that
 * run, or the one that carries it on, has reported the move. Then it goes to {@code history}.
 *
 * @param sources where the cleaned sources go
 */
record SubmissionFolder(Path folder, Path sources) {
    Path evidence() {
        return folder.resolve(".evidence");
    }

    /** Where the staff's patched copy has its own result and evidence, so that the original keeps both. */
    SubmissionFolder patched() {
        return new SubmissionFolder(folder.resolve(GradebookRow.PATCHED_FOLDER), sources);
    }

    private Path result() {
        return folder.resolve(ResultJsonFile.FILE_NAME);
    }

    private Path previous() {
        return folder.resolve("previous.json");
    }

    private Path floor() {
        return folder.resolve("floor.json");
    }

    boolean hasStored() {
        return Files.exists(folder.resolve(StoredSubmission.FILE_NAME));
    }

    Optional<StoredSubmission> stored() {
        return hasStored()
                ? Optional.of(StoredSubmission.read(folder.resolve(StoredSubmission.FILE_NAME)))
                : Optional.empty();
    }

    void store(StoredSubmission submission) {
        submission.write(folder.resolve(StoredSubmission.FILE_NAME));
    }

    /** The results of these sources that may have been released, and that no finished run has replaced for good. */
    List<StoredResult> released(String hash) {
        // A floor that cannot be read stops the run, since a grade would fall.
        Optional<StoredResult> floor =
                Files.exists(floor()) ? Optional.of(ResultJsonFile.read(floor())) : Optional.empty();
        return Stream.of(floor, replaced(), current())
                .flatMap(Optional::stream)
                .filter(old ->
                        old.stamp().submission().equals(hash) && old.result().status() == RawResult.Status.GRADED)
                .toList();
    }

    void keepAsFloor(StoredResult earlier) {
        AtomicFileWriter.write(floor(), ResultJsonFile.of(earlier));
    }

    void dropFloor() {
        AtomicFileWriter.delete(floor());
    }

    /** The results in the history, oldest first. */
    List<StoredResult> archived() {
        return IntStream.iterate(1, number -> Files.exists(archived(number)), number -> number + 1)
                .mapToObj(number -> read(archived(number)))
                .flatMap(Optional::stream)
                .toList();
    }

    private Path archived(int number) {
        return folder.resolve("history").resolve(String.format(Locale.ROOT, "result-%03d.json", number));
    }

    /** Refuses the folder if a later release wrote a result that this run would replace. */
    void checkFormat() {
        Stream.of(result(), patched().result(), folder.resolve(StoredSubmission.FILE_NAME))
                .forEach(ResultJsonFile::checkFormat);
    }

    boolean hasResult() {
        return Files.exists(result());
    }

    Optional<StoredResult> current() {
        return read(result());
    }

    /** The result that the last finished run left, if this run has replaced it. */
    Optional<StoredResult> replaced() {
        return read(previous());
    }

    /** A result that cannot be read is still kept in the history; it only cannot be compared. */
    private static Optional<StoredResult> read(Path file) {
        try {
            return Files.exists(file) ? Optional.of(ResultJsonFile.read(file)) : Optional.empty();
        } catch (InputException damaged) {
            return Optional.empty();
        }
    }

    /** Whether this is the current result, whatever the causes of either. */
    boolean holds(StoredResult result) {
        return current().map(SubmissionFolder::withoutCauses).equals(Optional.of(withoutCauses(result)));
    }

    private static String withoutCauses(StoredResult stored) {
        return ResultJsonFile.of(new StoredResult(stored.result(), stored.stamp()));
    }

    /** Other causes for the same result replace nothing. */
    void store(StoredResult result) {
        String json = ResultJsonFile.of(result);
        if (Files.exists(result()) && !Files.exists(previous())) {
            byte[] old = OutputException.from(result(), () -> Files.readAllBytes(result()));
            if (Arrays.equals(old, json.getBytes(StandardCharsets.UTF_8))) {
                return;
            }
            if (!holds(result)) {
                AtomicFileWriter.write(previous(), old);
            }
        }
        AtomicFileWriter.write(result(), json);
    }

    /** The first of some numbered files that is not there. */
    static Path firstUnused(IntFunction<Path> numbered) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(numbered)
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow();
    }

    void archiveReplaced() {
        if (Files.exists(previous())) {
            AtomicFileWriter.move(previous(), firstUnused(this::archived));
        }
    }
}
