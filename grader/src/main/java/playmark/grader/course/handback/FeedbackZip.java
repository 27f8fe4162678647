package playmark.grader.course.handback;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOSupplier;
import playmark.grader.base.write.AtomicFileWriter;

/** Packs reports for an LMS, one at a time. The same reports give the same bytes. */
final class FeedbackZip {
    private static final LocalDateTime TIME = LocalDateTime.of(2020, 2, 2, 12, 0);

    private FeedbackZip() {}

    /** Writes each entry's content under its name, in order. */
    static void write(Path file, Map<String, IOSupplier<byte[]>> entries) {
        AtomicFileWriter.stream(file, out -> {
            try (var zip = new ZipOutputStream(out)) {
                zip.setLevel(Deflater.BEST_SPEED);
                for (var each : entries.entrySet()) {
                    var entry = new ZipEntry(each.getKey());
                    entry.setTimeLocal(TIME);
                    zip.putNextEntry(entry);
                    zip.write(each.getValue().get());
                }
            }
        });
    }
}
