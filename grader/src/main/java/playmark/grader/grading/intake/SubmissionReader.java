package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;

/** Reads one submission. */
public final class SubmissionReader {
    private SubmissionReader() {}

    /** Hands a submission's files to a receiver. */
    public interface Listing {
        void list(Consumer<SubmittedFile> receiver) throws IOException;
    }

    /**
     * Reads a folder, an archive or a single source file. What is wrong with its content becomes the submission's
     * refusal.
     *
     * @throws InputException if the disk does not give the files, which is not the student's fault
     */
    public static SubmissionSources read(Path path) {
        return read(TextFileReader.name(path), receiver -> {
            if (Files.isDirectory(path)) {
                FolderLister.walk(path, receiver);
            } else if (Files.isRegularFile(path)) {
                receiver.accept(
                        new SubmittedFile(path.getFileName().toString(), null, 0, () -> FolderLister.open(path)));
            } else {
                throw new NoSuchFileException(path.toString());
            }
        });
    }

    public static SubmissionSources read(String name, Listing listing) {
        var collector = new SourceCollector();
        LzmaMemoryLimit dictionaries = LzmaMemoryLimit.open();
        try (dictionaries) {
            listing.list(collector::add);
        } catch (SubmissionRefusedException refusal) {
            return SubmissionSources.refused("The submission was refused. " + refusal.getMessage());
        } catch (IOException e) {
            throw new InputException(name + ": " + TextFileReader.reason(e));
        } catch (UncheckedIOException e) {
            throw new InputException(
                    name + ": cannot be read: " + TextFileReader.reason(Objects.requireNonNull(e.getCause())));
        }
        return SourceClassifier.classify(collector);
    }
}
