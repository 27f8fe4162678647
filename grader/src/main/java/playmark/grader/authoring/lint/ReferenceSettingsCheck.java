package playmark.grader.authoring.lint;

import java.nio.file.Path;
import java.util.Optional;
import playmark.grader.assignment.Assignment;
import playmark.grader.authoring.explore.GeneratorFileReader;
import playmark.grader.authoring.vary.VariationPlan;

/** Reads the files in a reference's folder that only {@code explore} and {@code new --vary} use. */
final class ReferenceSettingsCheck {
    private ReferenceSettingsCheck() {}

    /** The reader of a file, if it is one of those. It throws at the first fault. */
    static Optional<Runnable> readerOf(Path file, Assignment assignment) {
        Path path = file.toAbsolutePath().normalize();
        Path reference = assignment.reference();
        if (path.equals(assignment.generator())) {
            return Optional.of(() -> GeneratorFileReader.check(assignment));
        }
        return reference != null && path.equals(reference.resolve(VariationPlan.FILE_NAME))
                ? Optional.of(() -> VariationPlan.read(assignment))
                : Optional.empty();
    }
}
