package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.input.ProxyInputStream;

/** Lists a folder's files, without following links or entering clutter. */
public final class FolderLister {
    private static final int DEEPEST = 100;

    private FolderLister() {}

    public static void walk(Path folder, Consumer<SubmittedFile> receiver) throws IOException {
        walk(folder, "", 0, receiver);
    }

    private static void walk(Path folder, String prefix, int depth, Consumer<SubmittedFile> receiver)
            throws IOException {
        if (depth > DEEPEST) {
            throw new SubmissionRefusedException("Its folders are nested more than " + DEEPEST + " deep.");
        }
        for (Path file : list(folder)) {
            String path = prefix + file.getFileName();
            if (Files.isSymbolicLink(file)) {
                receiver.accept(
                        new SubmittedFile(path, Files.readSymbolicLink(file).toString(), 0, () -> open(file)));
            } else if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                walk(file, path + "/", depth + 1, receiver);
            } else if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                receiver.accept(new SubmittedFile(path, null, 0, () -> open(file)));
            }
        }
    }

    public static InputStream open(Path file) {
        return failingUnchecked(() -> Files.newInputStream(file));
    }

    /** Opens a stream whose failures are unchecked, so that whatever reads it cannot take them for damaged content. */
    public static InputStream failingUnchecked(SubmittedFile.Content content) {
        try {
            return new ProxyInputStream(content.open()) {
                @Override
                protected void handleIOException(IOException e) {
                    throw new UncheckedIOException(e);
                }
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a folder holds, in order of name, but for clutter. */
    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(
                            file -> !SubmittedFile.isClutter(file.getFileName().toString())
                                    && !KitFileFilter.isStrayArchive(file))
                    .sorted()
                    .toList();
        }
    }
}
