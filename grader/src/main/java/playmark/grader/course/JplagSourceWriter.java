package playmark.grader.course;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.write.OutputException;

/** Writes a game's cleaned sources as one of the folders that JPlag compares. */
final class JplagSourceWriter {
    private static final int LONGEST_NAME = 100;

    private JplagSourceWriter() {}

    /** Replaces the folder's sources. With none there is no folder, since JPlag refuses an empty submission. */
    static void write(Path folder, Map<String, String> sources) {
        try {
            if (Files.isDirectory(folder)) {
                try (Stream<Path> old = Files.list(folder)) {
                    for (Path file : old.filter(found -> found.toString().endsWith(".java"))
                            .toList()) {
                        Files.delete(file);
                    }
                }
                if (sources.isEmpty()) {
                    // It stays if staff have put something else there.
                    var unused = folder.toFile().delete();
                }
            }
            for (Map.Entry<String, String> source : sources.entrySet()) {
                Files.createDirectories(folder);
                Files.write(
                        folder.resolve(fileName(source.getKey())),
                        source.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new OutputException(folder, e);
        }
    }

    /** Students choose their classes' names, and not every name is a file name on every system. */
    private static String fileName(String path) {
        String name = path.replace('/', '.');
        boolean plain = name.length() <= LONGEST_NAME
                && name.matches("[\\w.]+")
                && !name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)\\..*");
        return plain ? name : "Source" + new ContentHash().add(path).hex().substring(0, 12) + ".java";
    }
}
