package playmark.grader.base.install;

import java.nio.file.Path;
import java.util.Optional;

/** A student's unpacked kit. */
public record UnpackedKit(Path root) {
    /** The file that names a kit's assignment and revision. A packed submission carries a copy. */
    public static final String LABEL = "playmark-kit.yaml";

    /** The folder that is the student's. */
    public static final String SOURCES = "src";

    /** The visible part of the assignment. */
    public static final String ASSIGNMENT = "kit/assignment";

    /** A file that exists only while an update is under way. */
    public static final String UPDATING = "kit/updating";

    /** The system property in which a kit's launcher names its folder. */
    public static final String PROPERTY = "playmark.kit";

    /** The kit whose launcher started this JVM, if one did. */
    public static Optional<UnpackedKit> current() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .map(folder -> new UnpackedKit(Path.of(folder).toAbsolutePath().normalize()));
    }
}
