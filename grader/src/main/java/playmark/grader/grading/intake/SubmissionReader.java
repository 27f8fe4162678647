package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
        var haul = new SourceCollector();
        try {
            collect(listing, haul);
            return notingLinks(SourceClassifier.of(haul), haul.links()).fromKit(haul.kitRevision());
        } catch (SubmissionRefusedException refusal) {
            return SubmissionSources.refused("The submission was refused. " + refusal.getMessage());
        } catch (IOException e) {
            throw new InputException(name + ": " + TextFileReader.reason(e));
        } catch (UncheckedIOException e) {
            throw new InputException(
                    name + ": cannot be read: " + TextFileReader.reason(Objects.requireNonNull(e.getCause())));
        }
    }

    private static void collect(Listing listing, SourceCollector haul) throws IOException {
        LzmaMemoryLimit dictionaries = LzmaMemoryLimit.open();
        try (dictionaries) {
            listing.list(haul::add);
        }
    }

    private static SubmissionSources notingLinks(SubmissionSources submission, List<String> links) {
        if (links.isEmpty()) {
            return submission;
        }
        String note = "Links are not followed, so these were left out: " + SourceClassifier.some(links) + ".";
        if (submission.refusal() != null) {
            return SubmissionSources.refused(submission.refusal() + " " + note);
        }
        SubmissionSources fallback = submission.fallback();
        return new SubmissionSources(
                submission.main(),
                submission.tests(),
                Stream.concat(submission.notes().stream(), Stream.of(note)).toList(),
                null,
                fallback == null ? null : notingLinks(fallback, links));
    }
}
