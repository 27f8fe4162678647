package playmark.grader.authoring.kit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.text.Decoding;

/**
 * A published kit, read whole and found intact.
 *
 * @param files those that its inventory lists, by path
 */
record PublishedKitZip(KitLabelFile label, KitFileInventory inventory, Map<String, byte[]> files) {
    private static final int MOST_BYTES = 128 << 20;

    static PublishedKitZip read(Path file) {
        String name = TextFileReader.name(file);
        if (!Files.isRegularFile(file)) {
            throw new InputException(
                    name + (Files.exists(file) ? ": is a folder; give the kit's zip" : ": no such file"));
        }
        try (var zip = new ZipFile(file.toFile())) {
            return read(name, zip);
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(name + ": is not a zip, or is damaged. Download it again.");
        }
    }

    private static PublishedKitZip read(String name, ZipFile zip) throws IOException {
        // A kit that was unpacked and zipped again may lie in a folder.
        String listed = zip.stream()
                .map(ZipEntry::getName)
                .filter(path -> ("/" + path).endsWith("/" + KitFileInventory.PATH))
                .min(Comparator.comparingInt(String::length))
                .orElseThrow(() -> new InputException(name + ": is not a student kit"));
        String folder = listed.substring(0, listed.length() - KitFileInventory.PATH.length());
        KitFileInventory inventory =
                KitFileInventory.parse(name + "/" + listed, Decoding.text(content(zip, listed, TextFileReader.LIMIT)));
        SortedMap<String, byte[]> files = new TreeMap<>();
        int room = MOST_BYTES;
        for (String path : inventory.hashes().keySet()) {
            byte[] bytes = content(zip, folder + path, room);
            if (!inventory.lists(path, bytes)) {
                throw new InputException(name + ": " + path + " is not as it was published. Download the kit again.");
            }
            files.put(path, bytes);
            room -= bytes.length;
        }
        byte[] label = files.get(UnpackedKit.LABEL);
        if (label == null) {
            throw new InputException(name + ": is not a student kit");
        }
        return new PublishedKitZip(
                KitLabelFile.of(YamlNode.parse(name + "/" + UnpackedKit.LABEL, Decoding.text(label))),
                inventory,
                files);
    }

    private static byte[] content(ZipFile zip, String path, int most) throws IOException {
        ZipEntry entry = zip.getEntry(path);
        if (entry == null) {
            throw new IOException(path + " is missing");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readNBytes(most);
        }
    }
}
