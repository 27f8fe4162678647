package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.agreement.AssignmentAgreementCheck;
import playmark.grader.authoring.kit.StudentKitBuilder;
import playmark.grader.authoring.lint.HandoutPointsCheck;
import playmark.grader.authoring.platform.AutolabPackage;
import playmark.grader.authoring.platform.GradescopePackage;
import playmark.grader.authoring.platform.PrairieLearnPackage;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.text.Spelling;

@Command(name = "publish", description = "Makes an assignment's student kit, or its package for a platform.")
final class PublishCommand extends AssignmentSubcommand {
    private static final List<String> TARGETS = List.of("autolab", "gradescope", "prairielearn", "student-kit");

    @Parameters(
            paramLabel = "TARGET",
            completionCandidates = TargetNames.class,
            description = "${COMPLETION-CANDIDATES}.")
    private String name;

    @Option(names = "--out", paramLabel = "FILE.zip", required = true, description = "The zip to write.")
    private Path file;

    @Mixin
    private MilestoneOption milestone;

    @Mixin
    private LatePenaltyOptions late;

    @Option(
            names = "--image",
            paramLabel = "NAME",
            description =
                    "PrairieLearn: keep the grader in an image of this name, which you build, and out of the question.")
    private @Nullable String image;

    private void refuseOtherTargetsOptions() {
        if (late.isSet() && !name.equals("gradescope")) {
            throw new InputException("--late-penalty, --grace-minutes and --time-zone are only for gradescope."
                    + " PrairieLearn and Autolab apply their own late rules.");
        }
        if (image != null && !name.equals("prairielearn")) {
            throw new InputException("--image is only for prairielearn.");
        }
    }

    @Override
    public Integer call() {
        if (!TARGETS.contains(name)) {
            throw new InputException(Spelling.unknown("target", name, TARGETS));
        }
        refuseOtherTargetsOptions();
        if (late.policy().percentPerDay() > 0) {
            warn("Late days are counted in the time zone " + late.zone() + ". --time-zone chooses it.");
        }
        requireZipName(file);
        ScenarioSuite whole = ScenarioSuite.read(assignment());
        ScenarioSuite suite = milestone.narrow(whole);
        HandoutPointsCheck.warnings(whole.assignment()).forEach(this::warn);
        try (WorkerSet workers = new WorkerSet()) {
            requireAgreement(suite, workers);
            AtomicFileWriter.write(file, publish(suite, workers).bytes());
        }
        say("Wrote " + TextFileReader.name(file) + ": " + suite.assignment().heading() + ", revision "
                + suite.revision());
        return ExitStatus.DONE;
    }

    /** The same suite and the same Playmark must give the same files. */
    private ZipBuilder publish(ScenarioSuite suite, WorkerSet workers) {
        return switch (name) {
            case "autolab" -> AutolabPackage.publish(suite, workers);
            case "gradescope" -> GradescopePackage.publish(suite, workers, late.policy(), late.zone());
            case "prairielearn" -> PrairieLearnPackage.publish(suite, workers, image);
            default -> StudentKitBuilder.publish(suite, workers);
        };
    }

    /** Where the parts disagree, a student who follows one of them would lose points by another. */
    private static void requireAgreement(ScenarioSuite suite, WorkerSet workers) {
        List<String> problems = AssignmentAgreementCheck.problems(suite, workers);
        if (!problems.isEmpty()) {
            throw new InputException(String.join("\n", problems)
                    + "\nNothing was written: the reference, its tests, the handout and the scenarios disagree in "
                    + Phrases.count(problems.size(), "place") + ". Mend or bless what is listed.");
        }
    }

    static final class TargetNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return TARGETS.iterator();
        }
    }
}
