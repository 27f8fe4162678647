package playmark.grader.course.handback;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;

/** Clears a feedback folder of what an earlier run wrote, and of nothing that staff have put there. */
final class StaleFeedbackCleaner {
    private static final Set<String> OURS = Set.of(
            FeedbackDelivery.PAGE,
            FeedbackDelivery.TEXT,
            MailMergeTable.FILE_NAME,
            MoodleFeedbackZip.FILE_NAME,
            CanvasFeedbackZip.FILE_NAME);

    private StaleFeedbackCleaner() {}

    static void remove(Path folder, Set<String> kept) {
        for (Path entry : FileTreeReader.list(folder)) {
            String name = String.valueOf(entry.getFileName());
            boolean isFolder = Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
            if (isFolder && !kept.contains(name)) {
                remove(entry, Set.of());
            }
            if (isFolder
                    ? FileTreeReader.list(entry).isEmpty()
                    : OURS.contains(name.replaceFirst("^\\.(.*)\\.partial$", "$1"))) {
                AtomicFileWriter.delete(entry);
            }
        }
    }
}
