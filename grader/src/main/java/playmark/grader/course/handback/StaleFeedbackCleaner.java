package playmark.grader.course.handback;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import playmark.grader.base.write.OutputException;

/** Clears a feedback folder of what an earlier run wrote, and of nothing that staff have put there. */
final class StaleFeedbackCleaner {
    private static final Set<String> OURS =
            Set.of(FeedbackDelivery.PAGE, FeedbackDelivery.TEXT, MailMergeTable.FILE_NAME, MoodleFeedbackZip.FILE_NAME);

    private StaleFeedbackCleaner() {}

    static void remove(Path root, Set<String> kept) {
        if (!Files.isDirectory(root)) {
            return;
        }
        try {
            Path real = root.toRealPath();
            try (Stream<Path> paths = Files.walk(real)) {
                for (Path path : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                    if (!kept.contains(real.relativize(path).getName(0).toString()) && isLeftOver(path)) {
                        Files.delete(path);
                    }
                }
            }
        } catch (IOException e) {
            throw new OutputException(root, e);
        } catch (UncheckedIOException e) {
            throw new OutputException(root, Objects.requireNonNull(e.getCause()));
        }
    }

    private static boolean isLeftOver(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> inside = Files.list(path)) {
                return inside.findAny().isEmpty();
            }
        }
        return OURS.contains(String.valueOf(path.getFileName()).replaceFirst("^\\.(.*)\\.partial$", "$1"));
    }
}
