package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import playmark.grader.authoring.kit.PackedSubmission;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "pack", description = "In a student kit, makes the zip to hand in, and checks that it can be graded.")
final class PackCommand extends AssignmentSubcommand {
    @Option(
            names = "--out",
            paramLabel = "FILE.zip",
            description = "The zip to write. Default: submission.zip, in the kit.")
    private @Nullable Path chosen;

    @Option(names = "--force", description = "Packs code that cannot be graded, too.")
    private boolean force;

    @Override
    public Integer call() {
        UnpackedKit kit = KitCommandList.requireKit("pack");
        String title = assignment().title();
        Path file = requireZipName(chosen != null ? chosen : kit.root().resolve("submission.zip"));
        PackedSubmission packed;
        try (WorkerSet workers = new WorkerSet()) {
            packed = PackedSubmission.of(kit, workers);
        }
        if (packed.build() instanceof BuildOutcome.Failed failed) {
            say(failed.why());
            if (!force) {
                say("Nothing was packed, because this would score 0. To hand it in as it is, add --force.");
                return ExitStatus.FINDINGS;
            }
            say("Warning: as it is, this will score 0.");
        }
        AtomicFileWriter.write(file, packed.zip());
        SubmissionSources sources = packed.submission();
        List<String> warnings = packed.warnings();
        sources.notes().forEach(note -> say("Note: " + note));
        warnings.forEach(warning -> say("Warning: " + warning));
        say("Packed " + Phrases.count(sources.main().size(), "source file") + " and "
                + Phrases.count(sources.tests().size(), "test file") + " for " + title + ". Hand in "
                + TextFileReader.name(file)
                + ".");
        return warnings.isEmpty() && packed.build() instanceof BuildOutcome.Built
                ? ExitStatus.DONE
                : ExitStatus.FINDINGS;
    }
}
