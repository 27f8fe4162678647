package playmark.grader.course.handback;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import playmark.grader.course.export.StudentIdentity;

/** The zip for Moodle's "Upload multiple feedback files in a zip".  */
final class MoodleFeedbackZip {
    static final String FILE_NAME = "moodle-feedback.zip";

    private MoodleFeedbackZip() {}

    /** Gives the names of those left out, for want of a participant id that is theirs alone. */
    static List<String> write(Path root, List<FeedbackDelivery> deliveries, Set<StudentIdentity> participants) {
        List<FeedbackDelivery> sent = deliveries.stream()
                .filter(delivery -> !delivery.folder().isEmpty())
                .toList();
        Map<String, Long> claims = sent.stream()
                .collect(Collectors.groupingBy(delivery -> delivery.student().lmsId(), Collectors.counting()));
        Map<String, IOSupplier<byte[]>> entries = new LinkedHashMap<>();
        List<String> leftOut = new ArrayList<>();
        for (FeedbackDelivery delivery : sent) {
            if (participants.contains(delivery.student())
                    && claims.getOrDefault(delivery.student().lmsId(), 0L) == 1) {
                Stream.of(FeedbackDelivery.PAGE, FeedbackDelivery.TEXT)
                        .forEach(file -> entries.put(
                                folder(delivery) + "/" + file,
                                () -> Files.readAllBytes(root.resolve(delivery.path(file)))));
            } else {
                leftOut.add(delivery.notice().student());
            }
        }
        FeedbackZip.write(root.resolve(FILE_NAME), entries);
        return leftOut;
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
