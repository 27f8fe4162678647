package playmark.grader.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.TextFile;
import playmark.grader.install.Installation;
import playmark.grader.install.Kit;
import playmark.grader.report.ShellWord;

/** Spells the command that grades a submission again from the current folder. */
final class Rerun {
    private Rerun() {}

    /**
     * The command, ready for more options.
     *
     * @param out null for the default
     */
    static String of(Path submission, @Nullable String assignment, @Nullable String milestone, @Nullable Path out) {
        return launcher() + " grade " + word(submission.toString())
                + (assignment == null ? "" : " --assignment " + word(assignment))
                + (milestone == null ? "" : " --milestone " + ShellWord.of(milestone))
                + (out == null ? "" : " --out " + word(out.toString()));
    }

    /** How Playmark is started from the current folder. */
    static String launcher() {
        if (Kit.current().isEmpty() && System.getProperty(Installation.HOME) == null && Installation.isJar()) {
            return "java -jar " + word(TextFile.name(Installation.code()));
        }
        Path home = Path.of(System.getProperty(Kit.PROPERTY, System.getProperty(Installation.HOME, ".")))
                .toAbsolutePath()
                .normalize();
        Path there = home.resolve("playmark");
        return Files.isRegularFile(Path.of("playmark")) || !Files.isRegularFile(there)
                ? "." + File.separator + "playmark"
                : ShellWord.of(there.toString());
    }

    /** A path that starts like an option or an argument file must not be read as one. */
    static String word(String path) {
        boolean misread = path.isEmpty() || path.startsWith("-") || path.startsWith("@");
        return ShellWord.of(misread ? "./" + path : path);
    }
}
