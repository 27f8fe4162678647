package playmark.grader.app.mark;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.install.CacheFolder;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.ExclusiveClaim;
import playmark.grader.course.marks.MarkBook;
import playmark.grader.course.marks.MarkEntry;
import playmark.grader.course.marks.MarkerFile;
import playmark.grader.course.marks.MarkingList;
import playmark.grader.course.marks.SignedEntry;

/** A results folder's marks, as they now are on disk, and one marker's right to add to them. One thread may use it. */
public final class MarkStore implements AutoCloseable {
    private final Path results;
    private final Path ownFile;
    private final Closeable claim;
    private final Map<Path, MarkerFile> files = new TreeMap<>();

    /** What told each file's version when it was last read. */
    private final Map<Path, List<?>> versions = new HashMap<>();

    private MarkingList list;
    private @Nullable MarkBook book;

    private MarkStore(Path results, String marker) {
        this.results = results;
        list = MarkingList.read(results);
        ownFile = results.resolve(MarkerFile.FOLDER).resolve(marker + MarkerFile.ENDING);
        claim = ExclusiveClaim.on(results.resolve(".marking-" + marker + ".lock"))
                .orElseThrow(() -> new InputException(
                        results, marker + " is already marking here. Use that page, or give another --marker"));
    }

    /** With no marker's name, one is made that no other machine has, so that copying files loses nobody's marks. */
    public static MarkStore open(Path results, @Nullable String marker) {
        String name = (marker == null ? usualMarker() : marker)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replace(' ', '-');
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.@-]{0,59}")) {
            throw new InputException("--marker must be a name of letters and digits, but is '" + marker + "'");
        }
        return new MarkStore(results, name);
    }

    private static String usualMarker() {
        Path kept = CacheFolder.folder().resolve("marker.txt");
        if (!Files.exists(kept)) {
            String login = StringUtils.defaultIfEmpty(
                    StringUtils.left(CsvTable.key(System.getProperty("user.name")), 20), "marker");
            AtomicFileWriter.write(
                    kept, login + "-" + UUID.randomUUID().toString().substring(0, 6));
        }
        return TextFileReader.read(kept);
    }

    public Path ownFile() {
        return ownFile;
    }

    Path results() {
        return results;
    }

    MarkingList list() {
        return list;
    }

    /** Reads whatever has changed, as by a regrade or another marker's file arriving. */
    void refresh() {
        ifChanged(MarkingList.fileIn(results), file -> list = MarkingList.read(results));
        List<Path> present = MarkerFile.allIn(results);
        present.forEach(each -> ifChanged(each, file -> files.put(file, MarkerFile.read(file))));
        for (Path gone : List.copyOf(files.keySet())) {
            if (!present.contains(gone)) {
                files.remove(gone);
                versions.remove(gone);
                book = null;
            }
        }
    }

    private void ifChanged(Path file, Consumer<Path> read) {
        List<?> version = versionOf(file);
        if (!version.equals(versions.get(file))) {
            book = null;
            read.accept(file);
            versions.put(file, version);
        }
    }

    private static List<?> versionOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(now.lastModifiedTime(), now.size(), now.fileKey());
        } catch (IOException unreadable) {
            throw new InputException(file, unreadable);
        }
    }

    MarkBook book() {
        if (book == null) {
            book = new MarkBook(
                    list.items(), list.submissions().stream().flatMap(entry -> entry.typed().stream()), files.values());
        }
        return book;
    }

    /** The ids that an entry must name to replace these, and what this marker last said on its subject. */
    List<String> replacing(List<? extends SignedEntry<?>> seen, List<String> subject) {
        Stream<SignedEntry<MarkEntry>> own =
                own().entries().stream().filter(old -> old.entry().subject().equals(subject));
        return Stream.concat(seen.stream(), own)
                .flatMap(old -> Stream.concat(old.entry().replaces().stream(), Stream.of(old.id())))
                .distinct()
                .toList();
    }

    /** Nothing changes unless the entries are on disk. */
    void save(List<? extends MarkEntry> entries) {
        files.put(ownFile, own().saving(entries));
        versions.put(ownFile, versionOf(ownFile));
        book = null;
    }

    private MarkerFile own() {
        return files.getOrDefault(ownFile, new MarkerFile(ownFile, List.of()));
    }

    @Override
    public void close() {
        Uncheck.run(claim::close);
    }
}
