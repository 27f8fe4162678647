package playmark.grader.classrun;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.gradebook.Row;
import playmark.grader.input.InputException;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;
import playmark.grader.report.ResultJson;
import playmark.grader.report.ResultReader;
import playmark.grader.result.Result;
import playmark.grader.result.Stamped;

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
        return new SubmissionFolder(folder.resolve(Row.PATCHED_FOLDER), sources);
    }

    private Path result() {
        return folder.resolve(ResultJson.FILE_NAME);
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
    List<Stamped> released(String hash) {
        // A floor that cannot be read stops the run, since a grade would fall.
        Optional<Stamped> floor = Files.exists(floor()) ? Optional.of(ResultReader.read(floor())) : Optional.empty();
        return Stream.of(floor, replaced(), current())
                .flatMap(Optional::stream)
                .filter(old ->
                        old.stamp().submission().equals(hash) && old.result().status() == Result.Status.GRADED)
                .toList();
    }

    void keepAsFloor(Stamped earlier) {
        AtomicFile.write(floor(), ResultJson.of(earlier));
    }

    void dropFloor() {
        AtomicFile.delete(floor());
    }

    /** The results in the history, oldest first. */
    List<Stamped> archived() {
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
                .forEach(ResultReader::checkFormat);
    }

    boolean hasResult() {
        return Files.exists(result());
    }

    Optional<Stamped> current() {
        return read(result());
    }

    /** The result that the last finished run left, if this run has replaced it. */
    Optional<Stamped> replaced() {
        return read(previous());
    }

    /** A result that cannot be read is still kept in the history; it only cannot be compared. */
    private static Optional<Stamped> read(Path file) {
        try {
            return Files.exists(file) ? Optional.of(ResultReader.read(file)) : Optional.empty();
        } catch (InputException damaged) {
            return Optional.empty();
        }
    }

    void store(Stamped result) {
        String json = ResultJson.of(result);
        try {
            if (Files.exists(result()) && !Files.exists(previous())) {
                byte[] old = Files.readAllBytes(result());
                if (Arrays.equals(old, json.getBytes(StandardCharsets.UTF_8))) {
                    return;
                }
                AtomicFile.write(previous(), old);
            }
        } catch (IOException e) {
            throw new OutputException(result(), e);
        }
        AtomicFile.write(result(), json);
    }

    void archiveReplaced() {
        try {
            for (int number = 1; Files.exists(previous()); number++) {
                Path kept = archived(number);
                if (!Files.exists(kept)) {
                    Files.createDirectories(folder.resolve("history"));
                    Files.move(previous(), kept, StandardCopyOption.ATOMIC_MOVE);
                }
            }
        } catch (IOException e) {
            throw new OutputException(folder, e);
        }
    }
}
