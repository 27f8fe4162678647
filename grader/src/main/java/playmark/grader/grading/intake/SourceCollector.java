package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.install.UnpackedKit;
import playmark.text.Decoding;

/** Gathers one submission's Java files, opening the archives in it, and refuses it as soon as it passes a limit. */
public final class SourceCollector {
    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_FILES = 10_000;
    /** Folders, links and clutter are not read, but listing them takes time too. */
    private static final int MOST_ENTRIES = 100_000;

    private static final int LONGEST_PATH = 4096;
    private static final int MOST_SOURCES = 1_000;
    private static final int MOST_NESTING = 4;
    private static final int LARGEST_SOURCE = MEGABYTE;
    private static final int MOST_SOURCE_BYTES = 5 * MEGABYTE;
    private static final Pattern ABSOLUTE_PATH = Pattern.compile("[/\\\\]|[A-Za-z]:");

    private final List<SkimmedJavaFile> sources = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final List<String> links = new ArrayList<>();
    private final UnpackingBudget budget = UnpackingBudget.forSubmission();
    private final KitFileFilter kit = new KitFileFilter();
    private int files;
    private int entries;
    private long sourceBytes;

    List<SkimmedJavaFile> sources() {
        return kit.studentsOwn(sources);
    }

    @Nullable
    String kitRevision() {
        return kit.revision();
    }

    /** The paths of the files that are neither sources nor archives. */
    List<String> others() {
        return others;
    }

    /** The paths of the links, none of which is followed. */
    List<String> links() {
        return links;
    }

    public static boolean isSource(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".java") || lower.endsWith(".java.txt");
    }

    /** The most that is ever read of an item: enough to see that it passes its limit. */
    public static long mostRead(SubmittedFile item) {
        if (isSource(item.name())) {
            return LARGEST_SOURCE + 1;
        }
        if (item.name().equals(UnpackedKit.LABEL)) {
            return KitFileFilter.LARGEST_LABEL;
        }
        return ArchiveLister.withoutEnding(item.name()).equals(item.name()) ? 0 : UnpackingBudget.MOST_BYTES + 1;
    }

    void add(SubmittedFile item) {
        add(item, "", item.upload(), 0);
    }

    private void add(SubmittedFile item, String within, long upload, int nesting) {
        String path = within + item.path();
        if (++entries > MOST_ENTRIES) {
            throw new SubmissionRefusedException("It has more than 100,000 files, folders and links.");
        }
        if (path.length() > LONGEST_PATH) {
            throw new SubmissionRefusedException("It has a path of more than 4,096 characters.");
        }
        if (item.linkTarget() != null) {
            if (!item.isClutter()) {
                links.add(path);
            }
            return;
        }
        if (leaves(item.path()) && !item.isFolder()) {
            throw new SubmissionRefusedException("It has a path that leaves the archive: " + item.path());
        }
        if (item.isClutter() || item.isFolder()) {
            return;
        }
        if (++files > MOST_FILES) {
            throw new SubmissionRefusedException("It has more than 10,000 files.");
        }
        String name = item.name().toLowerCase(Locale.ROOT);
        try {
            if (isSource(name)) {
                sources.add(SkimmedJavaFile.of(path, upload, readSource(item, path)));
            } else if (item.name().equals(UnpackedKit.LABEL)) {
                kit.addLabel(item, path);
            } else if (ArchiveLister.isArchive(name) || (name.endsWith(".jar") && path.equals(item.name()))) {
                if (nesting == MOST_NESTING) {
                    throw new SubmissionRefusedException(
                            "Its archives are nested more than " + MOST_NESTING + " deep: " + path);
                }
                ArchiveLister.list(
                        item.content().open(),
                        budget,
                        (inner, hardLink) -> add(inner, path + "/", upload, nesting + 1));
            } else {
                others.add(path);
            }
        } catch (FileSystemException ours) {
            throw new UncheckedIOException(ours);
        } catch (IOException | IllegalArgumentException damaged) {
            // A compressed log or data file is no tarball, and no reason to refuse the rest.
            if (!ArchiveLister.mayBeOneFile(name)) {
                throw new SubmissionRefusedException(path
                        + " is damaged, is packed in an unusual way, or is not the kind of file that its name says.");
            }
            others.add(path);
        }
    }

    /** Whether a path is absolute, or climbs out of the folder that it starts in. */
    public static boolean leaves(String path) {
        int depth = 0;
        for (String name : path.split("[/\\\\]", -1)) {
            depth += name.equals("..") ? -1 : name.isEmpty() || name.equals(".") ? 0 : 1;
            if (depth < 0) {
                return true;
            }
        }
        return ABSOLUTE_PATH.matcher(path).lookingAt();
    }

    private String readSource(SubmittedFile item, String path) throws IOException {
        if (sources.size() == MOST_SOURCES) {
            throw new SubmissionRefusedException("It has more than 1,000 Java files.");
        }
        try (InputStream in = item.content().open()) {
            byte[] bytes = in.readNBytes(LARGEST_SOURCE + 1);
            sourceBytes += bytes.length;
            if (bytes.length > LARGEST_SOURCE) {
                throw new SubmissionRefusedException(path + " is larger than 1 MB.");
            }
            if (sourceBytes > MOST_SOURCE_BYTES) {
                throw new SubmissionRefusedException("It has more than 5 MB of Java.");
            }
            return Decoding.text(bytes);
        }
    }
}
