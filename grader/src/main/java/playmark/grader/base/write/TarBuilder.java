package playmark.grader.base.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.SortedMap;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Packs plain files as a tar. The same files give the same bytes. */
public final class TarBuilder {
    private static final FileTime TIME = FileTime.from(Instant.parse("2020-02-02T12:00:00Z"));

    private TarBuilder() {}

    public static byte[] of(SortedMap<String, byte[]> files) {
        var memory = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(memory, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (var file : files.entrySet()) {
                var entry = new TarArchiveEntry(file.getKey());
                entry.setModTime(TIME);
                entry.setSize(file.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return memory.toByteArray();
    }
}
