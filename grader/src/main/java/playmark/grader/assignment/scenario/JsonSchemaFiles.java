package playmark.grader.assignment.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import playmark.grader.base.read.FileTreeReader;
import playmark.text.Resources;

/** The JSON Schemas, which are copied next to staff's files so that editors find them offline. */
public enum JsonSchemaFiles {
    SCENARIO("scenario.schema.json"),
    ASSIGNMENT("assignment.schema.json");

    /** How the comment that names a file's schema begins. */
    public static final String COMMENT = "# yaml-language-server: $schema=";

    private static final String FOLDER = ".schemas";

    private final String fileName;

    JsonSchemaFiles(String fileName) {
        this.fileName = fileName;
    }

    /** The nearest folder above a file that has schemas already, or else the file's own. */
    public static Path homeOf(Path file) {
        Path own = file.toAbsolutePath().resolveSibling(".").normalize();
        for (Path folder = own; folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(SCENARIO.path()))) {
                return folder;
            }
        }
        return own;
    }

    /** Where the copy goes, from its home. */
    public String path() {
        return FOLDER + "/" + fileName;
    }

    /** The line that leads an editor from a file to this schema. */
    public String header(Path file, Path home) {
        Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
        return COMMENT
                + FileTreeReader.pathFrom(
                        folder, home.toAbsolutePath().normalize().resolve(path())) + "\n";
    }

    /** A file's text without its {@link #header}, if it has one. */
    public static String withoutHeader(String text) {
        return text.startsWith(COMMENT) ? text.substring(text.indexOf('\n') + 1) : text;
    }

    public String text() {
        return Resources.text(JsonSchemaFiles.class, "/schemas/" + fileName);
    }
}
