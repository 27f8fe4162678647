package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.publish.EditableAssignmentCopy;
import playmark.grader.authoring.publish.NewGameFiles;
import playmark.grader.authoring.vary.PrivateVariant;
import playmark.grader.authoring.vary.PrivateVariantBuilder;
import playmark.grader.authoring.vary.VariantRequest;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.text.ShellQuoting;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "new", description = "Writes an assignment of your own: a copy, a private variant, or a new game.")
final class NewCommand extends AssignmentSubcommand {
    @Parameters(paramLabel = "DIR", description = "A folder that is empty or not there yet.")
    private Path folder;

    @Option(
            names = "--vary",
            paramLabel = "SECRET",
            description = "Draws figures, twists and hidden scenarios from this phrase.")
    private @Nullable String secret;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "With --vary, gives a figure this value.")
    private Map<String, String> figures = new LinkedHashMap<>();

    @Option(
            names = "--twist",
            paramLabel = "NAME|DIR",
            description = "With --vary, uses the named twists in place of drawn ones; or 'none'.")
    private List<String> twists = new ArrayList<>();

    @Option(
            names = "--earlier",
            paramLabel = "DIR",
            description = "With --vary, an earlier term's assignment, whose solutions are to be flagged.")
    private List<String> earlier = new ArrayList<>();

    @Option(
            names = "--game",
            paramLabel = "NAME",
            description = "Writes a small working game of this name, to make your own.")
    private @Nullable String game;

    @Mixin
    private JobsOption jobs;

    @Override
    public Integer call() {
        if (secret == null && !(figures.isEmpty() && twists.isEmpty() && earlier.isEmpty())) {
            throw new InputException("--set, --twist and --earlier need --vary SECRET.");
        }
        if (game != null && (secret != null || chosenAssignment != null)) {
            throw new InputException("--game starts a new game, so it takes neither --vary nor --assignment.");
        }
        if (game != null) {
            tell("Wrote ", NewGameFiles.write(game, folder));
        } else if (secret != null) {
            vary(new VariantRequest(
                    secret,
                    figures,
                    twists,
                    earlier.stream().map(AssignmentFinder::find).toList()));
        } else {
            tell("Copied ", EditableAssignmentCopy.write(assignment(), folder));
        }
        return ExitStatus.DONE;
    }

    private void vary(VariantRequest request) {
        try (WorkerPool<WorkerSet> pool = WorkerPool.of(jobs.count(), WorkerSet::new)) {
            PrivateVariant variant = new PrivateVariantBuilder(assignment(), request, pool).write(folder);
            ScenarioSuite suite = variant.suite();
            variant.twists().forEach((id, title) -> say("Twist " + id + ": " + title));
            say("Figures: "
                    + suite.assignment().figures().all().stream()
                            .map(figure -> figure.name() + "=" + figure.value().toPlainString())
                            .collect(Collectors.joining(" ")));
            say("Redrew " + variant.disguised() + " of "
                    + Phrases.count(
                            suite.entries().stream()
                                    .filter(entry -> entry.scenario().hidden())
                                    .count(),
                            "hidden scenario")
                    + ", and gave each a new seed.");
            tell("Wrote a private variant of ", suite);
        }
    }

    private void tell(String done, ScenarioSuite suite) {
        say(done + suite.assignment().title() + ", with "
                + Phrases.count(suite.entries().size(), "scenario") + ". Give any command --assignment "
                + ShellQuoting.of(TextFileReader.name(folder)));
    }
}
