package playmark.grader.authoring.kit;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.InputException;

/**
 * The files that are the kit's, and so all that an update may replace or remove.
 *
 * @param hashes each file's hash as it was published, by its path
 */
record KitFileInventory(SortedMap<String, String> hashes) {
    static final String PATH = "kit/inventory.txt";

    private static final String FORMAT = FormatVersion.KEY + ": ";
    private static final Pattern LINE = Pattern.compile("(\\p{XDigit}{64})  (.+)");
    private static final Pattern OWNED = Pattern.compile(
            "pom\\.xml|playmark[\\w.-]*|[A-Z]+\\.md" + "|kit(/[^/\\\\:.\\p{Cntrl}][^/\\\\:\\p{Cntrl}]*+)++");

    /** Lists all of a kit's files but those that become the student's. */
    static KitFileInventory of(Map<String, byte[]> files) {
        SortedMap<String, String> hashes = new TreeMap<>();
        files.forEach((path, bytes) -> {
            if (OWNED.matcher(path).matches()) {
                hashes.put(path, hash(bytes));
            } else if (path.startsWith("kit/")) {
                throw new InputException(path + ": Windows cannot unpack a file of this name");
            }
        });
        return new KitFileInventory(hashes);
    }

    static KitFileInventory parse(String file, String text) {
        SortedMap<String, String> hashes = new TreeMap<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (i == 0 && lines.get(0).startsWith(FORMAT)) {
                FormatVersion.upTo(1, lines.get(0).substring(FORMAT.length()), file, 1);
                continue;
            }
            Matcher line = LINE.matcher(lines.get(i));
            if (!line.matches() || !OWNED.matcher(line.group(2)).matches()) {
                throw new InputException(file, i + 1, "this is not a file that a kit can have");
            }
            hashes.put(line.group(2), line.group(1));
        }
        return new KitFileInventory(hashes);
    }

    static String hash(byte[] bytes) {
        return new ContentHash().add(bytes).hex();
    }

    boolean lists(String path, byte[] content) {
        return hash(content).equals(hashes.get(path));
    }

    String text() {
        return hashes.entrySet().stream()
                .map(file -> file.getValue() + "  " + file.getKey() + "\n")
                .collect(Collectors.joining());
    }
}
