package playmark.grader.base.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the files below a folder. */
public final class FileTreeReader {
    private FileTreeReader() {}

    /** The wanted files by their paths from the folder, but for dot files. A folder that is not there has none. */
    public static SortedMap<String, byte[]> read(Path folder, Predicate<String> wanted) {
        SortedMap<String, byte[]> found = new TreeMap<>();
        paths(folder, wanted)
                .forEach(path ->
                        found.put(path, TextFileReader.bytes(folder.resolve(path), TextFileReader.LARGE_LIMIT)));
        return found;
    }

    /** Their paths alone, in order. */
    public static List<String> paths(Path folder, Predicate<String> wanted) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> pathFrom(folder, file))
                    .filter(path -> !("/" + path).contains("/.") && wanted.test(path))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new InputException(TextFileReader.name(folder) + ": " + TextFileReader.reason(e));
        } catch (UncheckedIOException e) {
            throw new InputException(TextFileReader.name(folder) + ": cannot be listed: " + e.getMessage());
        }
    }

    /** What lies directly in a folder, in order of name. A folder that is not there has nothing. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new InputException(TextFileReader.name(folder) + ": " + TextFileReader.reason(e));
        }
    }

    /** A file's path from a folder, with {@code /} between names on every system. */
    public static String pathFrom(Path folder, Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }
}
