package playmark.grader.assignment.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import playmark.engine.Game;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;

/** Reads the level files of a folder as they are, good or bad. */
public final class LevelFolderReader {
    private LevelFolderReader() {}

    /** Gives each level file's text by its name in lower case, so that a folder plays alike on every file system. */
    public static Map<String, String> read(Path folder, Game game) {
        Map<String, String> names = new TreeMap<>();
        Map<String, String> files = new TreeMap<>();
        for (String name : names(folder, game)) {
            String lower = name.toLowerCase(Locale.ROOT);
            String twin = names.put(lower, name);
            if (twin != null) {
                throw new InputException(folder, "'" + twin + "' and '" + name + "' differ only by letter case");
            }
            files.put(lower, TextFileReader.read(folder.resolve(name)));
        }
        return Collections.unmodifiableMap(files);
    }

    /** The names of a folder's level files, as they are spelt there. */
    public static List<String> names(Path folder, Game game) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder, Files.exists(folder) ? "is a file, not a folder" : "no such folder");
        }
        return FileTreeReader.list(folder).stream()
                .filter(file -> !Files.isDirectory(file))
                .map(file -> file.getFileName().toString())
                .filter(game::isLevelFile)
                .toList();
    }
}
