package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.YamlNode;
import playmark.text.Decoding;

/** Tells a student's work from the kit around it, and notes which kit that was. */
final class KitFileFilter {
    static final int LARGEST_LABEL = 4096;

    private static final String CHECKS_PACKAGE = "playmark.checks";
    /** Staff are shown the revision, so it may not be whatever text a student likes. */
    private static final Pattern REVISION = Pattern.compile("[0-9a-f+]{8,40}");

    /** Each label's revision, or nothing, by its folder, outermost first. */
    private final Map<String, String> revisions =
            new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));

    /** Whether a file on disk is an archive that lies about in a kit. It is not even opened, as it may be large. */
    static boolean isStrayArchive(Path file) {
        return ArchiveLister.isArchive(file.toString())
                && Files.exists(file.resolveSibling(UnpackedKit.LABEL))
                && Files.isDirectory(file.resolveSibling(UnpackedKit.SOURCES));
    }

    void addLabel(SubmittedFile label, String path) throws IOException {
        try (InputStream in = label.content().open()) {
            String folder = path.substring(0, path.length() - UnpackedKit.LABEL.length());
            revisions.put(folder, revisionIn(Decoding.text(in.readNBytes(LARGEST_LABEL))));
        }
    }

    /** A label that is damaged, or from a later release, names no revision and costs nothing. */
    private static String revisionIn(String label) {
        try {
            return KitLabelFile.of(YamlNode.parse(UnpackedKit.LABEL, label)).revision();
        } catch (RuntimeException unreadable) {
            return "";
        }
    }

    @Nullable
    String revision() {
        return revisions.values().stream()
                .findFirst()
                .filter(REVISION.asMatchPredicate())
                .orElse(null);
    }

    /** Leaves out the kit's checks, and archives in a kit: an earlier packed submission, or a downloaded kit. */
    List<SkimmedJavaFile> studentsOwn(List<SkimmedJavaFile> files) {
        List<String> kits = revisions.keySet().stream()
                .filter(root ->
                        files.stream().anyMatch(file -> file.path().startsWith(root + UnpackedKit.SOURCES + "/")))
                .toList();
        return files.stream()
                .filter(file -> !file.packageName().equals(CHECKS_PACKAGE))
                .filter(file -> kits.stream().noneMatch(root -> isInArchiveBelow(root, file)))
                .toList();
    }

    private static boolean isInArchiveBelow(String root, SkimmedJavaFile file) {
        return file.path().startsWith(root)
                && Stream.of(file.path().substring(root.length()).split("/", -1))
                        .anyMatch(ArchiveLister::isArchive);
    }
}
