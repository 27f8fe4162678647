package playmark.grader.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.platform.AutolabPackage;
import playmark.grader.authoring.platform.GradescopeLatenessReader;
import playmark.grader.authoring.platform.GradescopePackage;
import playmark.grader.authoring.platform.PlatformGradingRun;
import playmark.grader.authoring.platform.PlatformResult;
import playmark.grader.authoring.platform.PrairieLearnPackage;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.lateness.LatePenaltyRule;
import playmark.grader.sandbox.worker.ContainmentDescription;
import playmark.grader.sandbox.worker.WorkerSet;

/** Writes only a grade. If there is none, what the package's script left stands, and that blames the grader. */
@Command(name = "grade-for", hidden = true, description = "What a platform's package runs.")
final class GradeForPlatformCommand extends AssignmentSubcommand {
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
    private LatePenaltyOptions late;

    @Override
    public Integer call() {
        ScenarioSuite suite = BrokenSuiteException.readOrThrow(assignment());
        warn(ContainmentDescription.describe());
        PlatformResult grade;
        try (WorkerSet workers = new WorkerSet().frugal()) {
            grade = PlatformGradingRun.of(suite, SubmissionReader.read(path), workers, this::warn);
        }
        if (grade.result().status() == RawResult.Status.GRADER_ERROR) {
            return ExitStatus.OUR_FAULT;
        }
        AtomicFileWriter.write(
                file,
                switch (platform) {
                    case GRADESCOPE -> GradescopePackage.result(grade, late.policy(), daysLate(late.policy()));
                    case PRAIRIELEARN -> PrairieLearnPackage.result(grade);
                    case AUTOLAB -> AutolabPackage.result(grade);
                });
        // Only the package's 'try' sets this: students read some platforms' logs, and a digest names hidden scenarios.
        String digest = System.getenv("PLAYMARK_TRY_DIGEST");
        if (digest != null) {
            AtomicFileWriter.write(Path.of(digest), grade.digest());
        }
        return ExitStatus.DONE;
    }

    /** Dates that cannot be read stop a grade only if they could change it. */
    private long daysLate(LatePenaltyRule policy) {
        try {
            return metadata == null ? 0 : GradescopeLatenessReader.daysLate(metadata, policy, late.zone());
        } catch (InputException unreadable) {
            if (policy.percentPerDay() > 0) {
                throw unreadable;
            }
            warn(unreadable.getMessage());
            return 0;
        }
    }
}
