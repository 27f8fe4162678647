package playmark.grader.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Suite;
import playmark.grader.input.InputException;
import playmark.grader.intake.Intake;
import playmark.grader.lateness.LatePolicy;
import playmark.grader.output.AtomicFile;
import playmark.grader.platform.Autolab;
import playmark.grader.platform.Gradescope;
import playmark.grader.platform.GradescopeDates;
import playmark.grader.platform.Marking;
import playmark.grader.platform.PrairieLearn;
import playmark.grader.platform.Sheet;
import playmark.grader.result.Result;
import playmark.grader.worker.Containment;
import playmark.grader.worker.Workers;

/** Writes only a grade. If there is none, what the package's script left stands, and that blames the grader. */
@Command(name = "grade-for", hidden = true, description = "What a platform's package runs.")
final class GradeForCommand extends Subcommand {
    enum Platform {
        GRADESCOPE,
        PRAIRIELEARN,
        AUTOLAB
    }

    @Parameters(index = "0", paramLabel = "PLATFORM")
    private Platform platform;

    @Parameters(index = "1", paramLabel = "PATH")
    private Path path;

    @Option(names = "--out", paramLabel = "FILE", required = true)
    private Path file;

    @Option(names = "--metadata", paramLabel = "FILE")
    private @Nullable Path metadata;

    @Mixin
    private LateOptions late;

    @Override
    public Integer call() {
        Suite suite = BrokenSuiteException.readOrThrow(assignment());
        warn(Containment.describe());
        Sheet sheet;
        try (Workers workers = new Workers().frugal()) {
            sheet = Marking.of(suite, Intake.read(path), workers, this::warn);
        }
        if (sheet.result().status() == Result.Status.GRADER_ERROR) {
            return Exit.OUR_FAULT;
        }
        AtomicFile.write(
                file,
                switch (platform) {
                    case GRADESCOPE -> Gradescope.result(sheet, late.policy(), daysLate(late.policy()));
                    case PRAIRIELEARN -> PrairieLearn.result(sheet);
                    case AUTOLAB -> Autolab.result(sheet);
                });
        // Only the package's 'try' sets this: students read some platforms' logs, and a digest names hidden scenarios.
        String digest = System.getenv("PLAYMARK_TRY_DIGEST");
        if (digest != null) {
            AtomicFile.write(Path.of(digest), sheet.digest());
        }
        return Exit.DONE;
    }

    /** Dates that cannot be read stop a grade only if they could change it. */
    private long daysLate(LatePolicy policy) {
        try {
            return metadata == null ? 0 : GradescopeDates.daysLate(metadata, policy, late.zone());
        } catch (InputException unreadable) {
            if (policy.percentPerDay() > 0) {
                throw unreadable;
            }
            warn(String.valueOf(unreadable.getMessage()));
            return 0;
        }
    }
}
