package playmark.grader.course;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.OutputException;

/** The layout of a results folder, which need not exist yet. */
record ResultsFolder(Path root) {

    /** The right to write to it, which one run has at a time. The system lets go of it however the run ends. */
    Closeable claim() {
        return OutputException.from(root, () -> {
            Files.createDirectories(root.resolve("submissions"));
            FileChannel lock =
                    FileChannel.open(root.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (isTaken(lock)) {
                lock.close();
                throw new InputException(TextFileReader.name(root) + ": another run is writing to this folder");
            }
            return lock;
        });
    }

    private static boolean isTaken(FileChannel lock) {
        try {
            return lock.tryLock() == null;
        } catch (OverlappingFileLockException inThisProcess) {
            return true;
        } catch (IOException noLocksOnThisFileSystem) {
            return false;
        }
    }

    /** Changes whenever a run records anything. */
    String historyHash() {
        var hash = new ContentHash();
        FileTreeReader.read(history(), path -> true)
                .forEach((path, bytes) -> hash.add(path).add(bytes));
        return hash.hex();
    }

    Path history() {
        return root.resolve("history");
    }

    SubmissionFolder of(String id) {
        return new SubmissionFolder(
                root.resolve("submissions").resolve(id), root.resolve("jplag").resolve(id));
    }

    /** The ids of all submissions that any run has graded here. */
    List<String> ids() {
        return FileTreeReader.list(root.resolve("submissions")).stream()
                .filter(Files::isDirectory)
                .map(folder -> folder.getFileName().toString())
                .toList();
    }

    /** The first unused file for a list of moved grades. */
    Path nextChangesFile() {
        return SubmissionFolder.firstUnused(
                run -> history().resolve(String.format(Locale.ROOT, "changes-%03d.txt", run)));
    }
}
