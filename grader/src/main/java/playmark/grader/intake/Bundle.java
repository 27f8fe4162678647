package playmark.grader.intake;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A submission, and the files and folders of the export that make it up. */
record Bundle(Handin handin, List<Part> parts) {
    /**
     * One file or folder of a submission.
     *
     * @param fileName what the student called it, if it is a file
     * @param upload as in {@link Item}
     */
    record Part(Node node, String fileName, long upload) {}

    static Bundle of(Handin handin, Node node) {
        return new Bundle(handin, List.of(new Part(node, node.name(), 0)));
    }

    /** Where it is in the export, for a message. */
    String origin() {
        return parts.get(0).node().path();
    }

    /** This and more of the same student's files. */
    Bundle with(Bundle more) {
        return new Bundle(
                new Handin(
                        handin.id(),
                        handin.students(),
                        handin.late() || more.handin.late(),
                        handin.submitted(),
                        Math.max(handin.attachment(), more.handin.attachment())),
                Stream.concat(parts.stream(), more.parts.stream()).toList());
    }

    Bundle withId(String id) {
        return new Bundle(
                new Handin(id, handin.students(), handin.late(), handin.submitted(), handin.attachment()), parts);
    }

    void list(Consumer<Item> receiver) throws IOException {
        for (Part part : parts) {
            part.node()
                    .list(
                            part.fileName(),
                            item -> receiver.accept(
                                    new Item(item.path(), item.linkTarget(), part.upload(), item.content())));
        }
    }
}
