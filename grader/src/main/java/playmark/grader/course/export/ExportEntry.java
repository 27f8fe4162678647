package playmark.grader.course.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import playmark.grader.grading.intake.ArchiveLister;
import playmark.grader.grading.intake.FolderLister;
import playmark.grader.grading.intake.SourceCollector;
import playmark.grader.grading.intake.SubmissionRefusedException;
import playmark.grader.grading.intake.SubmittedFile;

/** A file or folder near the top of an export, so that an archive and its unpacked copy are read alike. */
sealed interface ExportEntry {
    /** Its place in the export. */
    String path();

    boolean isFolder();

    /** Whether it is a link that cannot be followed. */
    boolean isDeadLink();

    /** What a folder holds, in order of name, but for clutter. */
    List<ExportEntry> children() throws IOException;

    /** Lists what is in a folder, by its path from there, or a file under the given name. */
    void list(String fileName, Consumer<SubmittedFile> receiver) throws IOException;

    /** Opens a file. */
    InputStream open() throws IOException;

    default String name() {
        return path().substring(path().lastIndexOf('/') + 1);
    }

    /** Whether it could hold a student's project. A path that leaves the export is nobody's. */
    default boolean isContainer() {
        return !SourceCollector.leaves(path())
                && (isFolder()
                        || isDeadLink()
                        || !ArchiveLister.withoutEnding(name()).equals(name()));
    }

    private static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /** Moodle starts a name with the student's, and some who have one name are enrolled with a dot for the other. */
    private static boolean matters(ExportEntry node) {
        return !SubmittedFile.isClutter(node.name()) || node.name().matches("(?s)\\.[^_].*_assignsubmission_.*");
    }

    /** Links at this height were made by staff, and are followed. Those inside a submission never are. */
    record OnDisk(String path, Path file) implements ExportEntry {
        @Override
        public boolean isFolder() {
            return Files.isDirectory(file);
        }

        @Override
        public boolean isDeadLink() {
            return !Files.exists(file);
        }

        @Override
        public List<ExportEntry> children() throws IOException {
            try (Stream<Path> files = Files.list(file)) {
                return thoseThatMatter(files.map(
                        child -> new OnDisk(join(path, child.getFileName().toString()), child)));
            }
        }

        @Override
        public void list(String fileName, Consumer<SubmittedFile> receiver) throws IOException {
            if (isFolder()) {
                FolderLister.walk(file, receiver);
            } else if (isDeadLink()) {
                throw new NoSuchFileException(path);
            } else {
                receiver.accept(new SubmittedFile(fileName, null, 0, this::open));
            }
        }

        @Override
        public InputStream open() throws IOException {
            return FolderLister.open(file);
        }
    }

    /** Its name, without an archive's ending. */
    default String stem() {
        return isFolder() ? name() : ArchiveLister.withoutEnding(name());
    }

    private static List<ExportEntry> thoseThatMatter(Stream<ExportEntry> children) {
        return children.filter(ExportEntry::matters)
                .sorted(Comparator.comparing(ExportEntry::path))
                .toList();
    }

    /** Part of an archive: one entry, or those below a folder, each by its path from there. */
    record Packed(String path, boolean isFolder, List<SubmittedFile> items) implements ExportEntry {
        static Packed root(List<SubmittedFile> items) {
            // Some tools start every name with a slash. Among relative names, an absolute one is nobody's.
            String start = items.stream().allMatch(item -> item.path().startsWith("/")) ? "^/+" : "^(?:\\./+)++";
            return new Packed(
                    "",
                    true,
                    items.stream()
                            .map(item -> item.at(item.path().replaceFirst(start, "")))
                            .toList());
        }

        @Override
        public boolean isDeadLink() {
            return !isFolder && items.get(0).linkTarget() != null;
        }

        @Override
        public List<ExportEntry> children() {
            List<ExportEntry> children = new ArrayList<>();
            Map<String, List<SubmittedFile>> folders = new TreeMap<>();
            for (SubmittedFile item : items) {
                int slash = item.path().indexOf('/');
                if (slash > 0) {
                    folders.computeIfAbsent(item.path().substring(0, slash), name -> new ArrayList<>())
                            .add(item.at(item.path().substring(slash).replaceFirst("^/+", "")));
                } else if (!item.isFolder()) {
                    children.add(new Packed(join(path, item.path()), false, List.of(item)));
                }
            }
            folders.forEach((name, below) -> children.add(new Packed(join(path, name), true, below)));
            return thoseThatMatter(children.stream());
        }

        @Override
        public void list(String fileName, Consumer<SubmittedFile> receiver) {
            if (isDeadLink()) {
                throw new SubmissionRefusedException(
                        "It is only a link to " + items.get(0).linkTarget());
            }
            items.forEach(item -> receiver.accept(isFolder ? item : item.at(fileName)));
        }

        @Override
        public InputStream open() throws IOException {
            return items.get(0).content().open();
        }
    }
}
