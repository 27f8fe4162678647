package playmark.grader.app.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.ShellQuoting;

/** Spells the command that grades a submission again from the current folder. */
final class RerunCommandLine {
    private RerunCommandLine() {}

    /**
     * The command, ready for more options.
     *
     * @param out null for the default
     */
    static String of(Path submission, @Nullable String assignment, @Nullable String milestone, @Nullable Path out) {
        return launcher() + " grade " + word(submission.toString())
                + (assignment == null ? "" : " --assignment " + word(assignment))
                + (milestone == null ? "" : " --milestone " + ShellQuoting.of(milestone))
                + (out == null ? "" : " --out " + word(out.toString()));
    }

    /** How Playmark is started from the current folder. */
    static String launcher() {
        if (UnpackedKit.current().isEmpty()
                && System.getProperty(InstallationPaths.HOME) == null
                && InstallationPaths.isJar()) {
            return "java -jar " + word(TextFileReader.name(InstallationPaths.code()));
        }
        Path home = Path.of(System.getProperty(UnpackedKit.PROPERTY, System.getProperty(InstallationPaths.HOME, ".")))
                .toAbsolutePath()
                .normalize();
        Path there = home.resolve("playmark");
        return Files.isRegularFile(Path.of("playmark")) || !Files.isRegularFile(there)
                ? "." + File.separator + "playmark"
                : ShellQuoting.of(there.toString());
    }

    /** A path that starts like an option or an argument file must not be read as one. */
    static String word(String path) {
        boolean misread = path.isEmpty() || path.startsWith("-") || path.startsWith("@");
        return ShellQuoting.of(misread ? "./" + path : path);
    }
}
