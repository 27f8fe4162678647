package playmark.grader.course;

import java.nio.file.Path;
import java.util.Map;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.WindowsFileNames;

/** Writes a game's cleaned sources as one of the folders that JPlag compares. */
final class JplagSourceWriter {
    private static final int LONGEST_NAME = 100;

    private JplagSourceWriter() {}

    /** Replaces the folder's sources. With none there is no folder, since JPlag refuses an empty submission. */
    static void write(Path folder, Map<String, String> sources) {
        FileTreeReader.list(folder).stream()
                .filter(old -> old.toString().endsWith(".java"))
                .forEach(AtomicFileWriter::delete);
        sources.forEach((path, text) -> AtomicFileWriter.write(folder.resolve(fileName(path)), text));
        // It stays if staff have put something else there.
        if (FileTreeReader.list(folder).isEmpty()) {
            AtomicFileWriter.delete(folder);
        }
    }

    /** Students choose their classes' names, and not every name is a file name on every system. */
    private static String fileName(String path) {
        String name = path.replace('/', '.');
        boolean plain = name.length() <= LONGEST_NAME && name.matches("[\\w.]+") && !WindowsFileNames.isReserved(name);
        return plain ? name : "Source" + new ContentHash().add(path).hex().substring(0, 12) + ".java";
    }
}
