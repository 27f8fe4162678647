package playmark.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One generated submission.
 *
 * @param id the name of its folder and of its outermost package
 * @param repeatable whether it plays the same game twice without the grader's rewriting
 * @param main the game's sources by path, and {@code tests} likewise
 */
record Entrant(String id, Kind kind, boolean repeatable, Map<String, String> main, Map<String, String> tests) {
    /** Writes a folder for each submission, and returns the folder that holds them. */
    static Path writeAll(List<Entrant> entrants, Path folder) throws IOException {
        for (Entrant entrant : entrants) {
            entrant.writeTo(folder.resolve(entrant.id()));
        }
        return folder;
    }

    void writeTo(Path project) throws IOException {
        write(main, project.resolve("src/main/java"));
        write(tests, project.resolve("src/test/java"));
    }

    private static void write(Map<String, String> sources, Path root) throws IOException {
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = root.resolve(source.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, source.getValue());
        }
    }
}
