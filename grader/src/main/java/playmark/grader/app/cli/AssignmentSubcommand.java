package playmark.grader.app.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.TerminalSafeText;

/** What every command has: an assignment, standard output for results, and standard error for the rest. */
abstract class AssignmentSubcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--assignment",
            paramLabel = "GAME|DIR",
            description =
                    "A game's name, or a folder with an assignment.yaml. Default: the first game; in a kit, its own.")
    @Nullable
    String chosenAssignment;

    Assignment assignment() {
        return AssignmentFinder.find(chosenAssignment);
    }

    /** The solution that the user named, or in a student's kit, theirs. */
    static Optional<Path> solutionOrKit(@Nullable Path named) {
        return Optional.ofNullable(named)
                .or(() -> UnpackedKit.current().map(kit -> Path.of(TextFileReader.name(kit.root()))));
    }

    /** Refuses to write a zip over a folder, or over a file that is something else. */
    static Path requireZipName(Path file) {
        if (Files.isDirectory(file) || !file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new InputException(file, "--out must name a file that ends in .zip");
        }
        return file;
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Prints a line of results that may hold a user's text. */
    void say(String line) {
        out().println(TerminalSafeText.safe(line));
    }

    /** Prints a line of progress or warning that may hold a user's text. */
    void warn(String line) {
        err().println(TerminalSafeText.safe(line));
    }
}
