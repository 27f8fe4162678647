package playmark.grader.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Feedback;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Selection;
import playmark.grader.input.InputException;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.output.AtomicFile;
import playmark.grader.page.ReportPage;
import playmark.grader.report.JunitXml;
import playmark.grader.report.Reader;
import playmark.grader.report.ResultJson;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.result.Stamped;
import playmark.grader.worker.Workers;

@Command(name = "grade", description = "Grades one submission.")
final class GradeCommand extends Subcommand {
    private static final String DEFAULT_FOLDER = "out";
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    @Parameters(
            paramLabel = "PATH",
            arity = "0..1",
            description = "The submission: a folder or an archive. Default, in a kit: your own.")
    private @Nullable Path path;

    @Option(
            names = "--only",
            paramLabel = "GLOB",
            description = "Only the checks whose id, folder or rule matches, such as 'sprayer/*'.")
    private @Nullable String only;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = DEFAULT_FOLDER,
            description = "The folder for result.json and report.html. Default: ${DEFAULT-VALUE}.")
    private Path folder;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also writes the grade as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--watch", description = "Grades again on every save, until Ctrl-C.")
    private boolean watch;

    @Mixin
    private MilestoneOption milestone;

    @Override
    public Integer call() {
        Submission submission = Intake.read(path());
        try (Workers workers = new Workers().started()) {
            var desk = new Desk(wholeSuite(), workers);
            if (!watch) {
                return desk.check(submission);
            }
            new Watch(desk::checkOnAClearScreen, desk::explain, this::warn).run(path());
            return Exit.DONE;
        }
    }

    /** What stays ready from one grade to the next. */
    private final class Desk {
        private final Suite suite;
        private final String onward;
        private final Workers workers;
        private final Grader grader;
        private final Explainer explainer;

        Desk(Suite whole, Workers workers) {
            this.suite = milestone.narrow(whole);
            this.onward = only == null ? milestone.onward(whole.assignment()) : "";
            this.workers = workers;
            this.grader = new Grader(suite, workers, only == null ? Selection.ALL : Selection.matching(only, suite));
            this.explainer = new Explainer(suite);
        }

        Feedback explain(Submission submission) {
            return explainer.explain(grader.examine(submission, Evidence.none()), workers);
        }

        void checkOnAClearScreen(Submission submission) {
            out().print(Terminals.wantsColour() ? CLEAR_SCREEN : "\n");
            out().flush();
            warn("Checking...");
            check(submission);
        }

        int check(Submission submission) {
            Feedback feedback = explain(submission);
            Result result = feedback.result();
            out().print(explainer.render(
                    feedback, told -> TerminalReport.of(told, suite.assignment(), reader(onward))));
            out().flush();
            write(result, new Stamp(submission.hash(), suite.revision()));
            AtomicFile.write(
                    folder.resolve(ReportPage.FILE_NAME),
                    explainer.render(feedback, told -> ReportPage.of(told, suite.assignment(), heading())));
            if (junit != null) {
                AtomicFile.write(junit, explainer.render(feedback, told -> JunitXml.of(told, suite.assignment())));
            }
            explainer.troubles().forEach(GradeCommand.this::warn);
            if (result.status() == Result.Status.GRADER_ERROR) {
                return Exit.OUR_FAULT;
            }
            return result.fullMarks() ? Exit.DONE : Exit.FINDINGS;
        }
    }

    private Path path() {
        return solutionOrKit(path).orElseThrow(() -> new InputException("grade needs a PATH: a folder or an archive"));
    }

    private Reader reader(String onward) {
        return new Reader(
                Rerun.of(
                        path(), chosenAssignment, milestone.id, folder.equals(Path.of(DEFAULT_FOLDER)) ? null : folder),
                folder.resolve(ReportPage.FILE_NAME).toString(),
                true,
                Terminals.wantsColour(),
                onward);
    }

    private String heading() {
        Path name = path().toAbsolutePath().normalize().getFileName();
        return String.valueOf(name == null ? path() : name);
    }

    /** A script that reads the result must find the grader's error there, and not an earlier run's grade. */
    private Suite wholeSuite() {
        Assignment assignment = assignment();
        try {
            return BrokenSuiteException.readOrThrow(assignment);
        } catch (BrokenSuiteException broken) {
            String why = String.valueOf(broken.getMessage());
            var result =
                    new Result(assignment.title(), Result.Status.GRADER_ERROR, why, List.of(), List.of(), milestone.id);
            write(result, new Stamp("", ""));
            if (junit != null) {
                AtomicFile.write(junit, JunitXml.of(Feedback.of(result, ""), assignment));
            }
            throw broken;
        }
    }

    private void write(Result result, Stamp stamp) {
        AtomicFile.write(folder.resolve(ResultJson.FILE_NAME), ResultJson.of(new Stamped(result, stamp)));
    }
}
