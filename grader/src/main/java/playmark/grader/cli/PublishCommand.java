package playmark.grader.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Suite;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.kit.StudentKit;
import playmark.grader.lateness.LatePolicy;
import playmark.grader.lint.HandoutFigures;
import playmark.grader.lint.Rehearsal;
import playmark.grader.output.AtomicFile;
import playmark.grader.platform.Autolab;
import playmark.grader.platform.Gradescope;
import playmark.grader.platform.PrairieLearn;
import playmark.grader.publish.Target;
import playmark.grader.worker.Workers;
import playmark.text.Spelling;

@Command(name = "publish", description = "Makes an assignment's student kit, or its package for a platform.")
final class PublishCommand extends Subcommand {
    private static final Map<String, Function<PublishCommand, Target>> TARGETS = Map.of(
            "student-kit", options -> StudentKit::publish,
            "gradescope", PublishCommand::gradescope,
            "prairielearn", options -> (suite, workers) -> PrairieLearn.publish(suite, workers, options.image),
            "autolab", options -> Autolab::publish);

    @Parameters(paramLabel = "TARGET", completionCandidates = Names.class, description = "${COMPLETION-CANDIDATES}.")
    private String name;

    @Option(names = "--out", paramLabel = "FILE.zip", required = true, description = "The zip to write.")
    private Path file;

    @Mixin
    private MilestoneOption milestone;

    @Mixin
    private LateOptions late;

    @Option(
            names = "--image",
            paramLabel = "NAME",
            description =
                    "PrairieLearn: keep the grader in an image of this name, which you build, and out of the question.")
    private @Nullable String image;

    private Target gradescope() {
        LatePolicy policy = late.policy();
        if (policy.percentPerDay() > 0) {
            warn("Late days are counted in the time zone " + late.zone() + ". --time-zone chooses it.");
        }
        return (suite, workers) -> Gradescope.publish(suite, workers, policy, late.zone());
    }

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
        if (!TARGETS.containsKey(name)) {
            throw new InputException(Spelling.unknown("target", name, new TreeSet<>(TARGETS.keySet())));
        }
        refuseOtherTargetsOptions();
        Target target = TARGETS.get(name).apply(this);
        requireZipName(file);
        Suite whole = Suite.read(assignment());
        Suite suite = milestone.narrow(whole);
        HandoutFigures.warnings(whole.assignment()).forEach(this::warn);
        try (Workers workers = new Workers()) {
            requireReferenceToPass(suite, workers);
            AtomicFile.write(file, target.publish(suite, workers).bytes());
        }
        say("Wrote " + TextFile.name(file) + ": " + suite.assignment().heading() + ", revision " + suite.revision());
        return Exit.DONE;
    }

    /** A scenario that the reference fails would take points from every correct solution. */
    private static void requireReferenceToPass(Suite suite, Workers workers) {
        if (suite.assignment().reference() == null) {
            return;
        }
        List<String> failures = Rehearsal.failures(
                suite.assignment(),
                suite.entries().stream().map(Suite.Entry::scenario).toList(),
                workers);
        if (!failures.isEmpty()) {
            throw new InputException(String.join("\n", failures) + "\nNothing was written: the reference fails "
                    + count(failures.size(), "scenario") + ". Mend the reference, or mend or bless what is listed.");
        }
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return new TreeSet<>(TARGETS.keySet()).iterator();
        }
    }
}
