package playmark.grader.course.export;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.utils.BoundedArchiveInputStream;
import org.apache.commons.io.IOUtils;
import playmark.grader.base.read.InputException;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.grading.intake.ArchiveLister;
import playmark.grader.grading.intake.FolderLister;
import playmark.grader.grading.intake.SourceCollector;
import playmark.grader.grading.intake.SubmissionRefusedException;
import playmark.grader.grading.intake.SubmittedFile;
import playmark.grader.grading.intake.UnpackingBudget;
import playmark.grader.grading.intake.ZipLister;

/**
 * The archive that holds a class, open so that any thread can read any of its files. No student made it, so a
 * failure to read it is never taken for damage to a submission.
 */
record ExportArchive(List<SubmittedFile> items, FileChannel channel) implements Closeable {
    static ExportArchive open(String name, Path path) throws IOException {
        try (var in = new BufferedInputStream(Files.newInputStream(path))) {
            boolean zip = ArchiveLister.isZip(in);
            if (!zip && !ArchiveLister.isArchive(name)) {
                throw new InputException(
                        name + ": is not a folder, a zip or a tarball. " + ExportLayoutDetector.ADVICE);
            }
            FileChannel channel = zip ? FileChannel.open(path) : TemporaryFolder.temporaryFile();
            try {
                List<SubmittedFile> items = zip ? ZipLister.all(channel) : spool(in, channel);
                return new ExportArchive(items.stream().map(ExportArchive::ours).toList(), channel);
            } catch (IOException | IllegalArgumentException e) {
                channel.close();
                throw new IOException("it is damaged or incomplete (" + e.getMessage() + ")", e);
            } catch (RuntimeException e) {
                channel.close();
                throw e;
            }
        }
    }

    private static SubmittedFile ours(SubmittedFile item) {
        return new SubmittedFile(
                item.path(), item.linkTarget(), 0, () -> FolderLister.failingUnchecked(() -> open(item)));
    }

    /** A password on the class's zip is no reason to refuse a student. */
    private static InputStream open(SubmittedFile item) throws IOException {
        try {
            return item.content().open();
        } catch (SubmissionRefusedException refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    /** Other kinds can be read only in order, so what may be wanted of them is copied, end to end, into one file. */
    private static List<SubmittedFile> spool(BufferedInputStream in, FileChannel spool) throws IOException {
        List<SubmittedFile> items = new ArrayList<>();
        Map<String, SubmittedFile> byPath = new HashMap<>();
        ArchiveLister.list(in, UnpackingBudget.unlimited(), (item, hardLink) -> {
            SubmittedFile original = hardLink ? byPath.get(item.linkTarget()) : null;
            SubmittedFile kept = original != null ? original.at(item.path()) : spooled(item, spool);
            byPath.put(item.path(), kept);
            items.add(kept);
        });
        return items;
    }

    private static SubmittedFile spooled(SubmittedFile item, FileChannel spool) throws IOException {
        long start = spool.position();
        // Besides students' code, that is Gradescope's metadata and the start of Blackboard's receipts.
        long wanted = item.name().equals(GradescopeLayoutReader.METADATA)
                ? Long.MAX_VALUE
                : Math.max(
                        SourceCollector.mostRead(item),
                        item.name().endsWith(".txt") ? BlackboardLayoutReader.RECEIPT_BYTES : 0);
        try (InputStream in = item.content().open()) {
            long length = IOUtils.copyLarge(in, Channels.newOutputStream(spool), 0, wanted);
            return new SubmittedFile(
                    item.path(), item.linkTarget(), 0, () -> new BoundedArchiveInputStream(start, length) {
                        @Override
                        protected int read(long position, ByteBuffer buffer) throws IOException {
                            int bytes = spool.read(buffer, position);
                            // The caller takes a single byte from the buffer's start.
                            buffer.flip();
                            return bytes;
                        }
                    });
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
