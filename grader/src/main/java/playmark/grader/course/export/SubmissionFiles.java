package playmark.grader.course.export;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.grading.intake.SourceCollector;
import playmark.grader.grading.intake.SubmissionRefusedException;
import playmark.grader.grading.intake.SubmittedFile;

/** A submission, and the files and folders of the export that make it up. */
record SubmissionFiles(SubmissionRef handin, List<Part> parts) {
    /**
     * One file or folder of a submission.
     *
     * @param fileName what the student called it, if it is a file
     * @param upload as in {@link SubmittedFile}
     */
    record Part(ExportEntry node, String fileName, long upload) {}

    static SubmissionFiles of(SubmissionRef handin, ExportEntry node) {
        return new SubmissionFiles(handin, List.of(new Part(node, node.name(), 0)));
    }

    /** Where it is in the export, for a message. */
    String origin() {
        return parts.get(0).node().path();
    }

    /** This and more of the same student's files. */
    SubmissionFiles with(SubmissionFiles more) {
        SubmissionRef last = more.handin.attachment() > handin.attachment() ? more.handin : handin;
        return new SubmissionFiles(
                new SubmissionRef(
                        handin.id(),
                        handin.students(),
                        handin.late() || more.handin.late(),
                        handin.submitted(),
                        last.attachment(),
                        last.attachmentName(),
                        handin.version()),
                Stream.concat(parts.stream(), more.parts.stream()).toList());
    }

    SubmissionFiles as(SubmissionRef other) {
        return new SubmissionFiles(other, parts);
    }

    /** The last of a student's attempts that has any source or archive, since a later one may be only a comment. */
    static SubmissionFiles lastAttempt(List<SubmissionFiles> oldestFirst) {
        int count = oldestFirst.size();
        int number = count == 1
                ? 1
                : IntStream.iterate(count, each -> each > 0, each -> each - 1)
                        .filter(each -> oldestFirst.get(each - 1).mayHoldCode())
                        .findFirst()
                        .orElse(count);
        SubmissionFiles attempt = oldestFirst.get(number - 1);
        return attempt.as(
                attempt.handin.withVersion(new SubmissionVersion("", number, count), attempt.handin.submitted()));
    }

    private boolean mayHoldCode() {
        var found = new AtomicBoolean();
        try {
            list(item -> found.compareAndSet(false, !item.isClutter() && SourceCollector.mostRead(item) > 0));
            return found.get();
        } catch (IOException | SubmissionRefusedException reportedWhenItIsRead) {
            return true;
        }
    }

    void list(Consumer<SubmittedFile> receiver) throws IOException {
        for (Part part : parts) {
            part.node()
                    .list(
                            part.fileName(),
                            item -> receiver.accept(
                                    new SubmittedFile(item.path(), item.linkTarget(), part.upload(), item.content())));
        }
    }
}
