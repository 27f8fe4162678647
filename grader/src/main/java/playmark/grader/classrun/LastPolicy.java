package playmark.grader.classrun;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;

/** Remembers where a run found its policy, so that the next cannot drop it unnoticed. */
public final class LastPolicy {
    private LastPolicy() {}

    /**
     * Records a finished run's policy, and gives a warning if the run before had one that this run lost.
     *
     * @param given the folder that the TA named, if any
     * @param found whether this run had a policy
     */
    public static Optional<String> replace(Path results, Optional<Path> given, boolean found) {
        Path file = results.resolve("history").resolve("policy.txt");
        Path root = results.toAbsolutePath().normalize();
        Path used = given.orElse(root.resolve("policy")).toAbsolutePath().normalize();
        // A folder inside the results moves with them.
        String now = (used.startsWith(root) ? root.relativize(used) : used).toString();
        try {
            String last =
                    Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8).strip() : "";
            if (found) {
                AtomicFile.write(file, now + "\n");
            } else {
                Files.deleteIfExists(file);
            }
            if (last.isEmpty() || (found && (given.isPresent() || last.equals(now)))) {
                return Optional.empty();
            }
            return Optional.of("Warning: the last run used the policy in '" + last + "', and this one found "
                    + (found ? "another in '" + now + "'" : "none")
                    + ", so that policy's penalties, groups and appeals are not in these grades. If that is a slip,"
                    + " run again with --policy before you upload.");
        } catch (IOException e) {
            throw new OutputException(file, e);
        }
    }
}
