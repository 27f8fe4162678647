package playmark.grader.authoring.kit;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.fixtures.Run;

/** What the kit's tests share. */
final class Kits {
    private Kits() {}

    /** Runs a command as a kit's launcher does. */
    static Run run(Path kit, Object... args) {
        System.setProperty(UnpackedKit.PROPERTY, kit.toString());
        try {
            return Run.of(args);
        } finally {
            System.clearProperty(UnpackedKit.PROPERTY);
        }
    }

    static SortedMap<String, byte[]> unzip(byte[] zip) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), in.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** Every file, however deep. Archives are known by their content, and not by their names. */
    static Map<String, byte[]> opened(String name, byte[] bytes) {
        Map<String, byte[]> files = new TreeMap<>();
        if (startsWith(bytes, 'P', 'K')) {
            unzip(bytes).forEach((path, content) -> files.putAll(opened(name + "!/" + path, content)));
        } else if (startsWith(bytes, 0x1f, 0x8b)) {
            try (var in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                files.putAll(opened(name + "!", in.readAllBytes()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        } else {
            files.put(name, bytes);
        }
        return files;
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return Arrays.equals(Arrays.copyOf(bytes, 2), new byte[] {(byte) first, (byte) second});
    }
}
