package playmark.grader.course;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.grader.course.enrolment.GradingPlan;
import playmark.grader.course.enrolment.PolicyRowHistory;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.gradebook.ClassResults;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.gradebook.GradebookWriter;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.handback.FeedbackFolderWriter;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.ContainmentDescription;
import playmark.grader.sandbox.worker.WorkerPool;

/** One run over a class. Each job has its own workers, and takes the next submission when it is free. */
public final class ClassRun {
    private static final String WANTED_TIMES = "timestamps-wanted.csv";

    private final ScenarioSuite suite;
    private final ResultExplainer explainer;
    private final ClassExport export;
    private final LmsUploadOptions uploads;
    private final ResultsFolder results;
    private final String historyAsRead;
    private final ResultsFolderIdentity identity;
    private final GradeHistory history;
    private final PolicyRowHistory rowHistory;
    private final ClassSubmissions submissions;
    private final GradingPlan plan;
    private final FinalGradeBuilder gradeBuilder;
    private final Map<String, GradebookRow> rows = new HashMap<>();

    /** Reads and checks all that bears on the grades, and writes nothing. */
    public ClassRun(ScenarioSuite suite, ClassExport export, CoursePolicy policy, LmsUploadOptions uploads, Path out) {
        this.suite = suite;
        this.export = export;
        this.uploads = uploads;
        explainer = new ResultExplainer(suite);
        results = new ResultsFolder(out);
        historyAsRead = results.historyHash();
        identity = new ResultsFolderIdentity(
                suite.assignment().title(), suite.collection().milestoneId());
        identity.check(results.history());
        results.ids().forEach(id -> results.of(id).checkFormat());
        history = GradeHistory.read(results.history());
        rowHistory = PolicyRowHistory.read(results.history());
        submissions = new ClassSubmissions(export, results, history);
        plan = GradingPlan.of(
                suite, submissions.received(uploads, suite.collection().column()), policy, rowHistory);
        gradeBuilder = new FinalGradeBuilder(
                suite.revision(),
                PointsMath.sum(CheckSelection.ALL.checksOf(suite), ScoredCheck::maxScore),
                policy.settings());
    }

    /** How many submissions are to be graded. */
    public int size() {
        return plan.teams().size();
    }

    /**
     * Grades the export's submissions, and those that earlier exports left in the folder.
     *
     * @param progress is called, from any thread, when a submission's result has been written
     * @param whenGraded is called when every grade and upload is written, and must run the search before it returns
     * @return what {@code whenGraded} gives
     */
    public <T> T run(int jobs, Runnable progress, BiFunction<ClassRunSummary, PendingSearch, T> whenGraded) {
        return run(jobs, progress, whenGraded, () -> GradeAndExplainJob.withWorkers(suite, explainer));
    }

    <T> T run(
            int jobs,
            Runnable progress,
            BiFunction<ClassRunSummary, PendingSearch, T> whenGraded,
            Supplier<GradeAndExplainJob> examiners) {
        try (Closeable claimed = results.claim()) {
            if (!results.historyHash().equals(historyAsRead)) {
                throw new InputException(
                        results.root(), "another run wrote to this folder meanwhile; run this one again");
            }
            identity.record(results.history());
            submissions.store();
            rowHistory.write();
            FeedbackFolderWriter feedbackFolder = FeedbackFolderWriter.begin(
                    results.root(),
                    suite.assignment(),
                    explainer,
                    gradeBuilder.settings().hiddenFeedback(),
                    submissions.withoutSources());
            var grader =
                    new UploadGrader(suite, explainer, submissions, results, history, gradeBuilder, feedbackFolder);
            try (WorkerPool<GradeAndExplainJob> pool = WorkerPool.of(Math.min(jobs, size()), examiners)) {
                gradeAll(grader, pool, progress);
                ClassRunSummary summary = finish(grader, feedbackFolder);
                CauseSearch search = grader.causeSearch();
                return whenGraded.apply(
                        summary,
                        new PendingSearch(
                                search.targets().size(), step -> searchAll(search, pool, step, feedbackFolder)));
            }
        } catch (IOException e) {
            throw new OutputException(results.root(), e);
        }
    }

    private void gradeAll(UploadGrader grader, WorkerPool<GradeAndExplainJob> pool, Runnable progress) {
        // Only a results folder that cannot be written throws, and then the other jobs stop too.
        List<GradebookRow> graded = pool.map(plan.teams(), (examiner, upload) -> {
            GradebookRow row = grader.grade(upload, examiner);
            progress.run();
            return row;
        });
        graded.forEach(row -> rows.put(row.handin().id(), row));
    }

    /** Gives the troubles that grading had not met. */
    private List<String> searchAll(
            CauseSearch search,
            WorkerPool<GradeAndExplainJob> pool,
            Runnable progress,
            FeedbackFolderWriter feedbackFolder) {
        List<String> known = explainer.troubles();
        List<Optional<GradebookRow>> found = pool.map(search.targets(), (examiner, target) -> {
            Optional<GradebookRow> row = search.search(target, examiner);
            progress.run();
            return row;
        });
        found.stream()
                .flatMap(Optional::stream)
                .forEach(row -> rows.put(row.handin().id(), row));
        ClassResults all = classResults();
        GradebookWriter.writeIndex(results.root(), all);
        var unusedSinceAlreadyTold = feedbackFolder.finish(participants(all));
        return Stream.concat(
                        search.troubles().stream(),
                        explainer.troubles().stream().filter(trouble -> !known.contains(trouble)))
                .toList();
    }

    private ClassResults classResults() {
        Assignment assignment = suite.assignment();
        return new ClassResults(
                assignment.heading(),
                suite.collection().column(),
                export.lms(),
                CheckSelection.ALL.checksOf(suite),
                assignment.handout().rules(),
                plan.teams().stream().map(team -> rows.get(team.handin().id())).toList(),
                plan.missing().stream().map(gradeBuilder::ofMissing).toList(),
                export.strays(),
                ContainmentDescription.describe());
    }

    private @Nullable Set<StudentIdentity> participants(ClassResults all) {
        MoodleWorksheet worksheet = export.lms() == LmsKind.MOODLE ? uploads.worksheet() : null;
        return worksheet == null
                ? null
                : worksheet.participantsAmong(
                        all.grades().stream().map(FinalGrade::student).toList());
    }

    private ClassRunSummary finish(UploadGrader grader, FeedbackFolderWriter feedbackFolder) {
        ClassResults all = classResults();
        Path starter = suite.assignment().starter();
        if (starter != null) {
            JplagSourceWriter.write(
                    results.root().resolve("jplag-base"),
                    SubmissionReader.read(starter).main());
        }
        // Before the record, which the next run compares with: a kill in between repeats the list, and cannot lose it.
        List<String> moved = movedGrades(all);
        List<String> advice = new ArrayList<>(explainer.troubles());
        if (!moved.isEmpty()) {
            Path changes = results.nextChangesFile();
            AtomicFileWriter.write(changes, TerminalSafeText.safe(String.join("\n", moved)) + "\n");
            advice.add("Every moved grade is listed in " + TextFileReader.name(changes) + ".");
        }
        history.release(all.grades(), () -> advice.addAll(GradebookWriter.write(results.root(), all, uploads)));
        if (gradeBuilder.settings().late().charges() && export.lms() != LmsKind.NONE) {
            advice.add(
                    "These grades include Playmark's late penalty, so turn the LMS's own off for this assignment. To leave"
                            + " it to the LMS, set 'takenBy: lms' under 'late' in policy.yaml.");
        }
        UploadGrader.recipients(all.missing()).forEach(feedbackFolder::addMissing);
        advice.addAll(feedbackFolder.finish(participants(all)));
        grader.dropFloors();
        for (String id : rows.keySet()) {
            results.of(id).archiveReplaced();
            results.of(id).patched().archiveReplaced();
        }
        return new ClassRunSummary(all, grader.reused(), moved, writeWantedTimes(), advice);
    }

    private Optional<Path> writeWantedTimes() {
        Path file = results.root().resolve(WANTED_TIMES);
        if (plan.wantedTimes().isEmpty()) {
            AtomicFileWriter.delete(file);
            return Optional.empty();
        }
        Stream<List<String>> wanted =
                plan.wantedTimes().stream().map(row -> List.of(row.student(), "", row.forSubmission(), row.name()));
        AtomicFileWriter.write(
                file, CsvWriter.forSpreadsheet(List.of("student", "submitted", "for_submission", "name"), wanted));
        return Optional.of(file);
    }

    private List<String> movedGrades(ClassResults all) {
        List<String> moved = new ArrayList<>();
        for (FinalGrade grade : all.grades()) {
            history.before(grade)
                    .flatMap(before ->
                            GradeChangeExplainer.between(before, RecordedGrade.of(grade), countedFolder(grade)))
                    .ifPresent(how -> moved.add(grade.who() + ": " + how));
        }
        return moved;
    }

    private @Nullable SubmissionFolder countedFolder(FinalGrade grade) {
        GradebookRow row = rows.get(grade.handin());
        if (row == null) {
            return null;
        }
        return row.patched() ? results.of(grade.handin()).patched() : results.of(grade.handin());
    }
}
