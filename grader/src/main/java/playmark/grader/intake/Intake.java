package playmark.grader.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;

/** Reads one submission. */
public final class Intake {
    private Intake() {}

    /** Hands a submission's files to a receiver. */
    interface Listing {
        void list(Consumer<Item> receiver) throws IOException;
    }

    /**
     * Reads a folder, an archive or a single source file. What is wrong with its content becomes the submission's
     * refusal.
     *
     * @throws InputException if the disk does not give the files, which is not the student's fault
     */
    public static Submission read(Path path) {
        return read(TextFile.name(path), receiver -> {
            if (Files.isDirectory(path)) {
                Folders.walk(path, receiver);
            } else if (Files.isRegularFile(path)) {
                receiver.accept(new Item(path.getFileName().toString(), null, 0, () -> Folders.open(path)));
            } else {
                throw new NoSuchFileException(path.toString());
            }
        });
    }

    static Submission read(String name, Listing listing) {
        var haul = new Haul();
        try {
            collect(listing, haul);
            return notingLinks(Sorting.of(haul), haul.links()).fromKit(haul.kitRevision());
        } catch (Refusal refusal) {
            return Submission.refused("The submission was refused. " + refusal.getMessage());
        } catch (IOException e) {
            throw new InputException(name + ": " + TextFile.reason(e));
        } catch (UncheckedIOException e) {
            throw new InputException(
                    name + ": cannot be read: " + TextFile.reason(Objects.requireNonNull(e.getCause())));
        }
    }

    private static void collect(Listing listing, Haul haul) throws IOException {
        DictionaryPool dictionaries = DictionaryPool.open();
        try (dictionaries) {
            listing.list(haul::add);
        }
    }

    private static Submission notingLinks(Submission submission, List<String> links) {
        if (links.isEmpty()) {
            return submission;
        }
        String note = "Links are not followed, so these were left out: " + Sorting.some(links) + ".";
        if (submission.refusal() != null) {
            return Submission.refused(submission.refusal() + " " + note);
        }
        Submission fallback = submission.fallback();
        return new Submission(
                submission.main(),
                submission.tests(),
                Stream.concat(submission.notes().stream(), Stream.of(note)).toList(),
                null,
                fallback == null ? null : notingLinks(fallback, links));
    }
}
