package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import playmark.grader.authoring.kit.SubmissionPacker;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.TextFileReader;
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
        SubmissionPacker packing;
        try (WorkerSet workers = new WorkerSet()) {
            packing = SubmissionPacker.of(kit, workers);
        }
        if (packing.build() instanceof BuildOutcome.Failed failed) {
            say(failed.why());
            if (!force) {
                say("Nothing was packed, because this would score 0. To hand it in as it is, add --force.");
                return ExitStatus.FINDINGS;
            }
            say("Warning: as it is, this will score 0.");
        }
        packing.writeTo(file);
        SubmissionSources packed = packing.submission();
        List<String> warnings = packing.warnings();
        packed.notes().forEach(note -> say("Note: " + note));
        warnings.forEach(warning -> say("Warning: " + warning));
        say("Packed " + count(packed.main().size(), "source file") + " and "
                + count(packed.tests().size(), "test file") + " for " + title + ". Hand in " + TextFileReader.name(file)
                + ".");
        return warnings.isEmpty() && packing.build() instanceof BuildOutcome.Built
                ? ExitStatus.DONE
                : ExitStatus.FINDINGS;
    }
}
