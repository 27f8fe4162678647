package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import playmark.grader.base.read.ContentHash;

/** Notices when a submission's sources are saved. It polls, since the JDK's watcher takes seconds on macOS. */
public final class SourceWatcher {
    private static final int POLL_MILLIS = 40;
    private static final int SETTLE_MILLIS = 15;

    private final Path submission;
    private String seen;

    public SourceWatcher(Path submission) {
        this.submission = submission;
        this.seen = state();
    }

    /** Whether a save is waiting. */
    public boolean any() {
        return !state().equals(seen);
    }

    /** Waits for a save that has not been waited for yet, and for the editor to finish writing it. */
    public void await() throws InterruptedException {
        while (!any()) {
            Thread.sleep(POLL_MILLIS);
        }
        do {
            seen = state();
            Thread.sleep(SETTLE_MILLIS);
        } while (any());
    }

    private String state() {
        var digest = new ContentHash();
        try {
            if (Files.isDirectory(submission)) {
                FolderLister.walk(submission, item -> {
                    if (SourceCollector.isSource(item.path())) {
                        add(digest, submission.resolve(item.path()));
                    }
                });
            } else {
                add(digest, submission);
            }
        } catch (IOException | UncheckedIOException | SubmissionRefusedException unreadable) {
            // An editor may be replacing a file. If it lasts, reading the submission says what is wrong.
            return "";
        }
        return digest.hex();
    }

    private static void add(ContentHash digest, Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            digest.add(file.toString())
                    .add(attributes.size())
                    .add(attributes.lastModifiedTime().toString());
        } catch (IOException gone) {
            // Such as the dangling link that Emacs keeps beside a file that is being edited.
            return;
        }
    }
}
