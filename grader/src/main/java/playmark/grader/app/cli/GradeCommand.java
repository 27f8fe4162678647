package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.feedback.html.ReportPage;
import playmark.grader.feedback.report.JunitXmlReport;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "grade", description = "Grades one submission.")
final class GradeCommand extends AssignmentSubcommand {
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
            description = "Only the checks whose id, folder or rule matches, such as 'FOLDER/*'.")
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
        try (WorkerSet workers = new WorkerSet().started()) {
            // First, since an instructor's own game decides which of the submission's files are provided ones.
            Assignment assignment = assignment();
            SubmissionSources submission = SubmissionReader.read(path());
            if (only == null && !submission.tests().isEmpty()) {
                workers.expectTests();
            }
            var session = new GradingSession(wholeSuite(assignment), workers);
            if (!watch) {
                return session.check(submission);
            }
            new GradeWatchLoop(session::checkOnAClearScreen, session::explain, this::warn).run(path());
            return ExitStatus.DONE;
        }
    }

    /** What stays ready from one grade to the next. */
    private final class GradingSession {
        private final ScenarioSuite suite;
        private final String nextStep;
        private final WorkerSet workers;
        private final SubmissionGrader grader;
        private final ResultExplainer explainer;

        GradingSession(ScenarioSuite whole, WorkerSet workers) {
            this.suite = milestone.narrow(whole);
            this.nextStep = only == null ? milestone.nextStep(whole.assignment()) : "";
            this.workers = workers;
            this.grader = new SubmissionGrader(
                    suite, workers, only == null ? CheckSelection.ALL : CheckSelection.matching(only, suite));
            this.explainer = new ResultExplainer(suite);
        }

        ExplainedResult explain(SubmissionSources submission) {
            return explainer.explain(grader.examine(submission, WorkerAnswerCache.none()), workers);
        }

        /** Gives the verdict at once, and then the places of the bugs, unless there has been another save. */
        void checkOnAClearScreen(SubmissionSources submission, BooleanSupplier savedAgain) {
            out().print(TerminalDetector.wantsColour() ? CLEAR_SCREEN : "\n");
            out().flush();
            warn("Checking...");
            WorkerAnswerCache cache = WorkerAnswerCache.none();
            ObservedResult graded = grader.examine(submission, cache, this::tellOfScenarios);
            ExplainedResult verdict = explainer.explain(graded, workers);
            report(verdict, submission, told -> TerminalReport.of(told, suite.assignment(), audience(nextStep)));
            if (only == null && !verdict.causes().isEmpty() && !savedAgain.getAsBoolean()) {
                warn("Looking for the lines to blame...");
                report(
                        explainer.search(graded, workers, cache),
                        submission,
                        told -> TerminalReport.ofPlaces(told, suite.assignment(), audience(nextStep)));
            }
        }

        private void tellOfScenarios(List<ScoredCheck> behaviour) {
            if (only == null) {
                long passed = behaviour.stream()
                        .filter(check -> check.status() == ScoredCheck.Status.PASSED)
                        .count();
                warn("Scenarios passed: " + passed + " of " + behaviour.size() + ".");
            }
        }

        int check(SubmissionSources submission) {
            WorkerAnswerCache cache = WorkerAnswerCache.none();
            ObservedResult graded = grader.examine(submission, cache);
            int status = report(
                    explainer.search(graded, workers, cache),
                    submission,
                    told -> TerminalReport.of(told, suite.assignment(), audience(nextStep)));
            explainer
                    .oldWork(graded, workers)
                    .ifPresent(found -> warn("Flagged old-work, for staff only: " + found.describe() + "."));
            return status;
        }

        private int report(
                ExplainedResult feedback, SubmissionSources submission, Function<ExplainedResult, String> forTerminal) {
            RawResult result = feedback.result();
            out().print(explainer.render(feedback, forTerminal));
            out().flush();
            write(feedback.stored(submission.hash()));
            AtomicFileWriter.write(
                    folder.resolve(ReportPage.FILE_NAME),
                    explainer.render(feedback, told -> ReportPage.of(told, suite.assignment(), heading())));
            if (junit != null) {
                AtomicFileWriter.write(
                        junit, explainer.render(feedback, told -> JunitXmlReport.of(told, suite.assignment())));
            }
            explainer.troubles().forEach(GradeCommand.this::warn);
            if (result.status() == RawResult.Status.GRADER_ERROR) {
                return ExitStatus.OUR_FAULT;
            }
            return result.fullMarks() ? ExitStatus.DONE : ExitStatus.FINDINGS;
        }
    }

    private Path path() {
        return solutionOrKit(path).orElseThrow(() -> new InputException("grade needs a PATH: a folder or an archive"));
    }

    private ReportAudience audience(String nextStep) {
        return new ReportAudience(
                RerunCommandLine.of(
                        path(), chosenAssignment, milestone.id, folder.equals(Path.of(DEFAULT_FOLDER)) ? null : folder),
                folder.resolve(ReportPage.FILE_NAME).toString(),
                true,
                TerminalDetector.wantsColour(),
                nextStep);
    }

    private String heading() {
        Path name = path().toAbsolutePath().normalize().getFileName();
        return String.valueOf(name == null ? path() : name);
    }

    /** A script that reads the result must find the grader's error there, and not an earlier run's grade. */
    private ScenarioSuite wholeSuite(Assignment assignment) {
        try {
            return BrokenSuiteException.readOrThrow(assignment);
        } catch (BrokenSuiteException broken) {
            String why = String.valueOf(broken.getMessage());
            var result = new RawResult(
                    assignment.title(), RawResult.Status.GRADER_ERROR, why, List.of(), List.of(), milestone.id);
            write(new StoredResult(result, new ResultVersions("", "")));
            if (junit != null) {
                AtomicFileWriter.write(junit, JunitXmlReport.of(ExplainedResult.of(result, ""), assignment));
            }
            throw broken;
        }
    }

    private void write(StoredResult result) {
        AtomicFileWriter.write(folder.resolve(ResultJsonFile.FILE_NAME), ResultJsonFile.of(result));
    }
}
