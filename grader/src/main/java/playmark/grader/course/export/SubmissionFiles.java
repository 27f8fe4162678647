package playmark.grader.course.export;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
        return new SubmissionFiles(
                new SubmissionRef(
                        handin.id(),
                        handin.students(),
                        handin.late() || more.handin.late(),
                        handin.submitted(),
                        Math.max(handin.attachment(), more.handin.attachment())),
                Stream.concat(parts.stream(), more.parts.stream()).toList());
    }

    SubmissionFiles withId(String id) {
        return new SubmissionFiles(
                new SubmissionRef(id, handin.students(), handin.late(), handin.submitted(), handin.attachment()),
                parts);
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
