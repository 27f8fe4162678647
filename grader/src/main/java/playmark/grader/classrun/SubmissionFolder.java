package playmark.grader.classrun;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.grader.gradebook.Row;
import playmark.grader.input.InputException;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;
import playmark.grader.report.ResultJson;
import playmark.grader.report.ResultReader;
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

    /** Refuses the folder if a later release wrote a result that this run would replace. */
    void checkFormat() {
        Stream.of(result(), patched().result()).forEach(ResultReader::checkFormat);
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
                Path kept = folder.resolve("history").resolve(String.format(Locale.ROOT, "result-%03d.json", number));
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
