package playmark.grader.base.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import playmark.text.Decoding;

/** Reads a staff member's text file in whatever encoding it was saved, up to a size that no real one reaches. */
public final class TextFileReader {
    /** The most bytes that a file may have if a person writes it. */
    public static final int LIMIT = 1 << 20;

    /** The most for one that a program writes, or that is only copied. */
    public static final int LARGE_LIMIT = 64 << 20;

    private TextFileReader() {}

    public static String read(Path file) {
        return Decoding.text(bytes(file, LIMIT));
    }

    /** A file's bytes. One that passes the limit, a whole number of megabytes, is refused and read no further. */
    public static byte[] bytes(Path file, int limit) {
        if (Files.isDirectory(file)) {
            throw new InputException(name(file) + ": is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new InputException(name(file) + ": is larger than the limit of " + (limit >> 20) + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw new InputException(name(file) + ": " + reason(e));
        }
    }

    /** A path as messages show it: from the working folder if it is below that. */
    public static String name(Path file) {
        Path tidy = file.normalize();
        Path here = Path.of("").toAbsolutePath();
        boolean below = tidy.getFileSystem().equals(FileSystems.getDefault()) && tidy.startsWith(here);
        String name = (below ? here.relativize(tidy) : tidy).toString();
        return name.isEmpty() ? "." : name;
    }

    /** Why a file could not be read or written, in words. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        return String.valueOf(
                e instanceof FileSystemException failed && failed.getReason() != null
                        ? failed.getReason()
                        : e.getMessage());
    }
}
