package playmark.grader.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.install.JdkRequirements;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.InputException;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.base.trace.DamagedMessageException;
import playmark.grader.base.write.OutputException;
import playmark.grader.sandbox.worker.WorkerFailureException;

/** The {@code playmark} command. */
@Command(
        name = "playmark",
        description = "Plays and grades game assignments.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Playmark.Version.class,
        subcommands = {
            PlayCommand.class,
            GradeCommand.class,
            GradeClassCommand.class,
            GradeForPlatformCommand.class,
            MarkCommand.class,
            TraceCommand.class,
            NewCommand.class,
            BlessCommand.class,
            LintCommand.class,
            ExploreCommand.class,
            AuditCommand.class,
            PublishCommand.class,
            PackCommand.class,
            UpdateKitCommand.class,
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:done; for grade, with full marks",
            "1:points lost or problems found",
            "2:wrong usage or unreadable input",
            "3:the grader's own fault"
        })
public final class Playmark {
    private Playmark() {}

    public static void main(String[] args) {
        Optional<String> lacking = JdkRequirements.missingLocale(List.of(args));
        if (lacking.isPresent()) {
            System.err.println("playmark: " + TerminalSafeText.safe(lacking.get()));
            System.exit(ExitStatus.BAD_INPUT);
        }
        System.exit(run(args, writer(FileDescriptor.out), writer(FileDescriptor.err)));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, TerminalDetector.charset());
    }

    /** Runs one command, and gives its exit status. */
    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        try {
            return KitCommandList.restrict(new CommandLine(new Playmark()), args)
                    .setOut(out)
                    .setErr(err)
                    .setColorScheme(
                            Help.defaultColorScheme(TerminalDetector.wantsColour() ? Help.Ansi.ON : Help.Ansi.OFF))
                    .setExecutionStrategy(parsed -> execute(parsed, err))
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> explain(failure, err))
                    .execute(args);
        } catch (InputException | Error failure) {
            return explain(failure, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int execute(ParseResult parsed, PrintWriter err) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        Optional<String> lacking = JdkRequirements.missingJdk();
        lacking.ifPresent(what -> err.println("playmark: " + what));
        return lacking.isPresent() ? ExitStatus.OUR_FAULT : new RunLast().execute(parsed);
    }

    private static int explain(Throwable failure, PrintWriter err) {
        String message = TerminalSafeText.safe(String.valueOf(failure.getMessage()));
        if (failure instanceof InputException) {
            err.println(message);
            return ExitStatus.BAD_INPUT;
        }
        Optional<String> ofTheGame = GameLibrary.faultIn(failure);
        if (ofTheGame.isPresent()) {
            err.println(TerminalSafeText.safe("playmark: " + ofTheGame.get()));
            return ExitStatus.BAD_INPUT;
        }
        err.println("Grader error, not the fault of any submission: " + message);
        if (!(failure instanceof OutputException
                || failure instanceof WorkerFailureException
                || failure instanceof DamagedMessageException
                || failure instanceof BrokenSuiteException)) {
            failure.printStackTrace(err);
        }
        return ExitStatus.OUR_FAULT;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String kit = UnpackedKit.current()
                    .map(KitLabelFile::of)
                    .map(label -> ", in the kit for " + label.title()
                            + (label.milestone() == null ? "" : ", " + label.milestone()) + ", revision "
                            + label.revision())
                    .orElse("");
            return new String[] {"playmark " + InstallationPaths.version() + TerminalSafeText.safe(kit)};
        }
    }
}
