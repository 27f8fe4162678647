package playmark.grader.course;

import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.write.ExclusiveClaim;
import playmark.grader.base.write.OutputException;
import playmark.grader.course.copies.JplagRun;

/** The layout of a results folder, which need not exist yet. */
record ResultsFolder(Path root) {

    /** The right to write to it, which one run has at a time. */
    Closeable claim() {
        OutputException.from(root, () -> Files.createDirectories(root.resolve("submissions")));
        return ExclusiveClaim.on(root.resolve(".lock"))
                .orElseThrow(() -> new InputException(root, "another run is writing to this folder"));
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
                root.resolve("submissions").resolve(id),
                root.resolve(JplagRun.SOURCES).resolve(id));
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
