package playmark.grader.course.export;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.text.Decoding;

/**
 * Reads submission_metadata.yml. Nearly all of it is past results, and it is not always one valid YAML document. So it
 * is cut up by indentation as it streams past, and only each record's submitters go to the YAML parser: memory stays
 * flat, and a broken record costs no other.
 */
final class GradescopeMetadataReader {
    private static final int LONGEST_FIELD = 1 << 16;
    private static final int LONGEST_LINE = 16 << 20;
    private static final String SUBMITTERS = "submitters";
    private static final String CREATED = "created_at";
    private static final Pattern RECORD = Pattern.compile("[\"']?(submission_\\d++)(?:\\.zip)?[\"']?\\s*+:");
    private static final Pattern KEY = Pattern.compile("(\\s++)[\"']?:?(\\w++)[\"']?\\s*+:");
    private static final Pattern TIME = Pattern.compile("\\d{4}-[^'\"#\\n]*");

    /** What is known of one submission. */
    record Entry(List<StudentIdentity> submitters, @Nullable Instant created) {}

    private final BiConsumer<String, Entry> receiver;
    private final Charset charset;
    private final Map<String, StringBuilder> fields = new HashMap<>();
    private String folder = "";
    private String field = "";
    private int indent;

    private GradescopeMetadataReader(BiConsumer<String, Entry> receiver, Charset charset) {
        this.receiver = receiver;
        this.charset = charset;
    }

    /** Hands over each record under its folder's name. */
    static void read(InputStream in, BiConsumer<String, Entry> receiver) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(withShortLines(in))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        // Latin-1 keeps every byte, so that the few fields that are wanted can be decoded later.
        Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : StandardCharsets.ISO_8859_1;
        var metadata = new GradescopeMetadataReader(receiver, charset);
        try (var lines = new BufferedReader(new InputStreamReader(bytes, charset))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                metadata.take(line);
            }
        } finally {
            metadata.endRecord();
        }
    }

    /** A line is held whole in memory. */
    private static InputStream withShortLines(InputStream in) {
        return new FilterInputStream(in) {
            private int length;

            @Override
            public int read(byte[] bytes, int start, int most) throws IOException {
                int count = super.read(bytes, start, most);
                for (int i = start; i < start + count; i++) {
                    length = bytes[i] == '\n' || bytes[i] == '\r' ? 0 : length + 1;
                    if (length > LONGEST_LINE) {
                        throw new IOException("a line is longer than the limit of 16 MB");
                    }
                }
                return count;
            }
        };
    }

    private void take(String line) {
        Matcher start = RECORD.matcher(line);
        if (start.lookingAt()) {
            endRecord();
            folder = start.group(1);
            return;
        }
        Matcher key = KEY.matcher(line);
        if (key.lookingAt() && (indent == 0 || key.end(1) == indent)) {
            indent = key.end(1);
            field = key.group(2);
        }
        if ((field.equals(SUBMITTERS) || field.equals(CREATED)) && !line.startsWith("...") && !line.startsWith("---")) {
            StringBuilder text = fields.computeIfAbsent(field, name -> new StringBuilder());
            if (text.length() < LONGEST_FIELD) {
                text.append(line).append('\n');
            }
        }
    }

    private void endRecord() {
        if (!folder.isEmpty()) {
            receiver.accept(folder, new Entry(submitters(text(SUBMITTERS)), time(text(CREATED))));
        }
        fields.clear();
        field = "";
        indent = 0;
    }

    private String text(String name) {
        String text = fields.getOrDefault(name, new StringBuilder()).toString();
        return charset.equals(StandardCharsets.ISO_8859_1) ? Decoding.text(text.getBytes(charset)) : text;
    }

    /** None if they cannot be read, which the caller reports. */
    private static List<StudentIdentity> submitters(String yaml) {
        try {
            return YamlNode.parse(SUBMITTERS, yaml).entries().values().stream()
                    .flatMap(list -> list.items().stream())
                    .map(one -> new StudentIdentity(value(one, "name"), "", value(one, "sid"), value(one, "email")))
                    .toList();
        } catch (InputException broken) {
            return List.of();
        }
    }

    private static String value(YamlNode submitter, String key) {
        return submitter
                .find(":" + key)
                .or(() -> submitter.find(key))
                .map(node -> node.text().strip())
                .filter(text -> !text.equals("~") && !text.equals("null"))
                .orElse("");
    }

    /** As in YAML, a time with no zone is UTC. One in a zone that is only named, such as CST, is not guessed at. */
    private static @Nullable Instant time(String yaml) {
        Matcher time = TIME.matcher(yaml);
        return time.find()
                ? new DateTimeReader(Optional.of(ZoneOffset.UTC))
                        .ifReadable(time.group())
                        .orElse(null)
                : null;
    }
}
