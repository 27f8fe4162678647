package playmark.grader.base.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A zip or a jar in the making. The same files give the same bytes, whenever and wherever they are packed. */
public final class ZipBuilder {
    private static final LocalDateTime TIME = LocalDateTime.of(2020, 2, 2, 12, 0);

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Set<String> scripts = new HashSet<>();

    public ZipBuilder add(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    public ZipBuilder add(String path, String text) {
        return add(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds files with a prefix, such as {@code "lib/"}, before each path. */
    public ZipBuilder addAll(String prefix, Map<String, byte[]> contents) {
        contents.forEach((path, content) -> add(prefix + path, content));
        return this;
    }

    /** Adds a file that unpacks with its execute bit set. */
    public ZipBuilder addScript(String path, String text) {
        scripts.add(path);
        return add(path, text);
    }

    /** What has been added so far, by path. */
    public SortedMap<String, byte[]> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    public byte[] bytes() {
        var memory = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(memory)) {
            for (var file : files.entrySet()) {
                var entry = new ZipArchiveEntry(file.getKey());
                // A zip holds local time, so this is written as the same digits in every zone.
                entry.setTime(TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                entry.setUnixMode(UnixStat.FILE_FLAG
                        | (scripts.contains(file.getKey()) ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM));
                zip.setLevel(file.getKey().endsWith(".jar") ? Deflater.BEST_SPEED : Deflater.DEFAULT_COMPRESSION);
                zip.putArchiveEntry(entry);
                zip.write(file.getValue());
                zip.closeArchiveEntry();
            }
            zip.finish();
            return memory.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
