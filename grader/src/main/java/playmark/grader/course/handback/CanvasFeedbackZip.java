package playmark.grader.course.handback;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOSupplier;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.course.export.SubmissionRef;

/**
 * The zip for Canvas's "Re-Upload Submissions". Canvas shows each file under the name of the student's own upload, so a
 * student who uploaded a zip gets one, and any other the text, which can be read under any name.
 */
final class CanvasFeedbackZip {
    static final String FILE_NAME = "canvas-feedback.zip";

    private CanvasFeedbackZip() {}

    /**
     * Gives the names of those left out.
     *
     * @param uploads those of which no owner is held, since every member of a group gets what one is sent
     */
    static List<String> write(Path root, List<FeedbackDelivery> deliveries, List<SubmissionRef> uploads) {
        Set<String> written = deliveries.stream().map(FeedbackDelivery::folder).collect(Collectors.toSet());
        Set<String> sent = new HashSet<>();
        Map<String, IOSupplier<byte[]>> entries = new LinkedHashMap<>();
        for (SubmissionRef upload : uploads) {
            String user =
                    upload.students().isEmpty() ? "" : upload.students().get(0).lmsId();
            if (written.contains(upload.id())
                    && upload.attachment() > 0
                    && (!user.isEmpty() || upload.id().matches("anon_\\w+"))) {
                String name =
                        (user.isEmpty() ? upload.id() : "feedback_" + user) + "_" + upload.attachment() + "_report";
                Path folder = root.resolve(upload.id());
                boolean isZip = upload.attachmentName().toLowerCase(Locale.ROOT).endsWith(".zip");
                entries.put(
                        name + (isZip ? ".zip" : ".txt"),
                        () -> isZip ? bothIn(folder) : Files.readAllBytes(folder.resolve(FeedbackDelivery.TEXT)));
                sent.add(upload.id());
            }
        }
        if (!entries.isEmpty()) {
            FeedbackZip.write(root.resolve(FILE_NAME), entries);
        }
        return deliveries.stream()
                .filter(delivery -> !delivery.folder().isEmpty() && !sent.contains(delivery.folder()))
                .map(delivery -> delivery.notice().student())
                .toList();
    }

    private static byte[] bothIn(Path folder) throws IOException {
        var zip = new ZipBuilder();
        for (String file : List.of(FeedbackDelivery.PAGE, FeedbackDelivery.TEXT)) {
            zip.add(file, Files.readAllBytes(folder.resolve(file)));
        }
        return zip.bytes();
    }
}
