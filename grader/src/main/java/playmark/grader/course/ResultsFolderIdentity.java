package playmark.grader.course;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.write.AtomicFileWriter;

/**
 * The assignment and milestone that a results folder is for. A run for any other is refused.
 *
 * @param milestone null for the whole assignment
 */
record ResultsFolderIdentity(String assignment, @Nullable String milestone) {
    private static final int FORMAT = 1;
    private static final String FILE_NAME = "assignment.yaml";

    /** Writes this down in the history of a new folder. */
    void record(Path history) {
        Path file = history.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            AtomicFileWriter.write(
                    file,
                    "format: " + FORMAT + "\nassignment: " + YamlNode.quote(assignment) + "\n"
                            + (milestone == null ? "" : "milestone: " + YamlNode.quote(milestone) + "\n"));
        }
    }

    /** Refuses a folder that is for something else. */
    void check(Path history) {
        Path file = history.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            return;
        }
        YamlNode root = YamlNode.read(file).allowFormat(FORMAT).allowKeys(FormatVersion.KEY, "assignment", "milestone");
        var held = new ResultsFolderIdentity(
                root.get("assignment").text(),
                root.find("milestone").map(YamlNode::text).orElse(null));
        if (!equals(held)) {
            throw root.get("assignment")
                    .problem("this folder holds the grades of " + held.words() + ", which those of " + words()
                            + " would replace. To grade the same again, "
                            + (assignment.equals(held.assignment) ? "" : "add its --assignment and ")
                            + (held.milestone == null ? "give no --milestone" : "give --milestone " + held.milestone)
                            + ". To grade something else, give another --out. A results folder that was made by"
                            + " mistake can be deleted, but save any policy in it first. If only a name has changed,"
                            + " change it here too.");
        }
    }

    private String words() {
        return (milestone == null ? "the whole of '" : "milestone " + milestone + " of '") + assignment + "'";
    }
}
