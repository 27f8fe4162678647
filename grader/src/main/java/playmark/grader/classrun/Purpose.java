package playmark.grader.classrun;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.Format;
import playmark.grader.input.YamlNode;
import playmark.grader.output.AtomicFile;

/**
 * What a results folder holds the grades of. It never holds those of anything else.
 *
 * @param milestone null for the whole assignment
 */
record Purpose(String assignment, @Nullable String milestone) {
    private static final int FORMAT = 1;
    private static final String FILE_NAME = "assignment.yaml";

    /** Writes this down in the history of a new folder. */
    void record(Path history) {
        Path file = history.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            AtomicFile.write(
                    file,
                    "format: " + FORMAT + "\nassignment: " + YamlNode.quote(assignment) + "\n"
                            + (milestone == null ? "" : "milestone: " + YamlNode.quote(milestone) + "\n"));
        }
    }

    /** Refuses a folder that has another purpose. */
    void check(Path history) {
        Path file = history.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            return;
        }
        YamlNode root = YamlNode.read(file).allowFormat(FORMAT).allowKeys(Format.KEY, "assignment", "milestone");
        var held = new Purpose(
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
