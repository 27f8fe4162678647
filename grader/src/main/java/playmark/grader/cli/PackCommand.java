package playmark.grader.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import playmark.grader.input.TextFile;
import playmark.grader.install.Kit;
import playmark.grader.intake.Submission;
import playmark.grader.kit.Packing;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;

@Command(name = "pack", description = "In a student kit, makes the zip to hand in, and checks that it can be graded.")
final class PackCommand extends Subcommand {
    @Option(
            names = "--out",
            paramLabel = "FILE.zip",
            description = "The zip to write. Default: submission.zip, in the kit.")
    private @Nullable Path chosen;

    @Option(names = "--force", description = "Packs code that cannot be graded, too.")
    private boolean force;

    @Override
    public Integer call() {
        Kit kit = KitCommands.requireKit("pack");
        String title = assignment().title();
        Path file = requireZipName(chosen != null ? chosen : kit.root().resolve("submission.zip"));
        Packing packing;
        try (Workers workers = new Workers()) {
            packing = Packing.of(kit, workers);
        }
        if (packing.build() instanceof Build.Failed failed) {
            say(failed.why());
            if (!force) {
                say("Nothing was packed, because this would score 0. To hand it in as it is, add --force.");
                return Exit.FINDINGS;
            }
            say("Warning: as it is, this will score 0.");
        }
        packing.writeTo(file);
        Submission packed = packing.submission();
        List<String> warnings = packing.warnings();
        packed.notes().forEach(note -> say("Note: " + note));
        warnings.forEach(warning -> say("Warning: " + warning));
        say("Packed " + count(packed.main().size(), "source file") + " and "
                + count(packed.tests().size(), "test file") + " for " + title + ". Hand in " + TextFile.name(file)
                + ".");
        return warnings.isEmpty() && packing.build() instanceof Build.Built ? Exit.DONE : Exit.FINDINGS;
    }
}
