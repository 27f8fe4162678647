package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One file of a folder or an archive, not yet read.
 *
 * @param path its place there, with {@code /} between names
 * @param linkTarget where it points, if it is a link
 * @param upload of two uploads of one file, the higher is the later; 0 where that is not known
 */
public record SubmittedFile(String path, @Nullable String linkTarget, long upload, Content content) {
    /** Opens a file. */
    public interface Content {
        InputStream open() throws IOException;
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Archives list folders too, which is the only trace of an empty one. */
    public boolean isFolder() {
        return name().isEmpty();
    }

    public SubmittedFile at(String otherPath) {
        return new SubmittedFile(otherPath, linkTarget, upload, content);
    }

    /** Whether it is, or lies in, something that an operating system, an editor or git left behind. */
    public boolean isClutter() {
        return Stream.of(path.split("/", -1)).anyMatch(name -> isClutter(name));
    }

    public static boolean isClutter(String name) {
        return (name.startsWith(".") && !name.equals(".") && !name.equals(".."))
                || name.equals("__MACOSX")
                || name.equals("node_modules")
                || name.equals("Thumbs.db")
                || name.equals("Icon\r")
                || name.equalsIgnoreCase("desktop.ini");
    }
}
