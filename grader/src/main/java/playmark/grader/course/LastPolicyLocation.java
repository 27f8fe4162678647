package playmark.grader.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;

/** Remembers where a run found its policy, so that the next cannot drop it unnoticed. */
public final class LastPolicyLocation {
    /** Where a run looks, in its results folder, if the TA names no policy. */
    public static final String USUAL_FOLDER = "policy";

    private LastPolicyLocation() {}

    /** Refuses a run that names no policy, and would not find the last run's. */
    public static void requireUsual(Path results) {
        String last =
                Files.exists(file(results)) ? TextFileReader.read(file(results)).strip() : "";
        if (!last.isEmpty() && !(last.equals(USUAL_FOLDER) && Files.isDirectory(results.resolve(USUAL_FOLDER)))) {
            throw new InputException(TextFileReader.name(results) + ": the last run used the policy in '" + last
                    + "', whose penalties, groups and appeals this one would lose. Nothing was graded. Name the policy with"
                    + " --policy, which may be an empty folder.");
        }
    }

    /** Records where a run's policy is, if it has one. */
    public static void record(Path results, Optional<Path> policy) {
        Path root = results.toAbsolutePath().normalize();
        policy.map(folder -> folder.toAbsolutePath().normalize())
                // A folder inside the results moves with them.
                .map(folder -> folder.startsWith(root) ? root.relativize(folder) : folder)
                .ifPresentOrElse(
                        folder -> AtomicFileWriter.write(file(results), folder + "\n"),
                        () -> AtomicFileWriter.delete(file(results)));
    }

    private static Path file(Path results) {
        return results.resolve("history").resolve("policy.txt");
    }
}
