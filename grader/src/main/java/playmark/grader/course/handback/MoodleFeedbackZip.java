package playmark.grader.course.handback;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.export.StudentIdentity;

/** The zip for Moodle's "Upload multiple feedback files in a zip". Reports pass through it one at a time. */
final class MoodleFeedbackZip {
    static final String FILE_NAME = "moodle-feedback.zip";

    private static final LocalDateTime TIME = LocalDateTime.of(2020, 2, 2, 12, 0);

    private MoodleFeedbackZip() {}

    /** Gives the names of those left out, for want of a participant id that is theirs alone. */
    static List<String> write(Path root, List<FeedbackDelivery> deliveries, Set<StudentIdentity> participants) {
        List<FeedbackDelivery> sent = deliveries.stream()
                .filter(delivery -> !delivery.folder().isEmpty())
                .toList();
        Map<String, Long> claims = sent.stream()
                .collect(Collectors.groupingBy(delivery -> delivery.student().lmsId(), Collectors.counting()));
        List<FeedbackDelivery> addressed = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (FeedbackDelivery delivery : sent) {
            if (participants.contains(delivery.student())
                    && claims.getOrDefault(delivery.student().lmsId(), 0L) == 1) {
                addressed.add(delivery);
            } else {
                leftOut.add(delivery.notice().student());
            }
        }
        AtomicFileWriter.stream(root.resolve(FILE_NAME), out -> pack(root, addressed, out));
        return leftOut;
    }

    private static void pack(Path root, List<FeedbackDelivery> deliveries, OutputStream out) throws IOException {
        try (var zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (FeedbackDelivery delivery : deliveries) {
                for (String file : List.of(FeedbackDelivery.PAGE, FeedbackDelivery.TEXT)) {
                    var entry = new ZipEntry(folder(delivery) + "/" + file);
                    entry.setTimeLocal(TIME);
                    zip.putNextEntry(entry);
                    Files.copy(root.resolve(delivery.path(file)), zip);
                }
            }
        }
    }

    /** Moodle takes the id from after the first underscore. Before 4.1 it wrote the last one, and it still reads it. */
    private static String folder(FeedbackDelivery delivery) {
        String name = delivery.student()
                .name()
                .replaceAll("[\\p{Cc}\\p{Cs}_/\\\\:*?\"<>|.~]", " ")
                .strip();
        return (name.isEmpty() ? "Participant" : name) + "_"
                + delivery.student().lmsId() + "_assignsubmission_file_";
    }
}
