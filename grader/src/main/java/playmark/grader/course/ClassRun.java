package playmark.grader.course;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ManualItem;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.grader.course.copies.CopyFinder;
import playmark.grader.course.copies.JplagRun;
import playmark.grader.course.copies.SimilarPair;
import playmark.grader.course.enrolment.CloneToGrade;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.gradebook.ClassResults;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.gradebook.GradebookWriter;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.handback.FeedbackFolderWriter;
import playmark.grader.course.marks.MarkBook;
import playmark.grader.course.marks.MarkerFile;
import playmark.grader.course.marks.MarkingList;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.ContainmentDescription;
import playmark.grader.sandbox.worker.WorkerPool;

/** One run over a class. Each job has its own workers, and takes the next submission when it is free. */
public final class ClassRun {

    private static final int MOST_DOUBTS = 20;

    private final ScenarioSuite suite;
    private final ResultExplainer explainer;
    private final ClassExport export;
    private final LmsUploadOptions uploads;
    private final ResultsFolder results;
    private final String historyAsRead;
    private final ResultsFolderIdentity identity;
    private final GradeHistory history;
    private final CoursePolicy policy;
    private final CommitChooser commitChooser;
    private final List<MarkerFile> markerFiles;
    private final Map<String, Integer> markingNumbers;
    private final Map<String, GradebookRow> rows = new HashMap<>();
    private final List<SimilarPair> similar = new ArrayList<>();

    /** It is worked out again once the commits of any clones are chosen. */
    private EnrolledWork work;

    private @Nullable JplagRun jplag;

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
        this.policy = policy;
        FollowUpTables.refuseSpendingTwice(out, policy, history);
        work = EnrolledWork.of(suite, export, policy, uploads, results, history);
        commitChooser = new CommitChooser(export, work.plan(), out.resolve(".commits"));
        markerFiles = MarkerFile.allIn(out).stream().map(MarkerFile::read).toList();
        markingNumbers = MarkingList.numbersIn(out);
    }

    /** Adds JPlag's pairs to the class page. */
    public void alsoRun(JplagRun program) {
        jplag = program;
    }

    /** How many submissions are to be graded. */
    public int size() {
        return work.plan().teams().size();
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
        try (Closeable claimed = results.claim();
                WorkerPool<GradeAndExplainJob> pool = WorkerPool.of(Math.min(jobs, size()), examiners)) {
            if (!results.historyHash().equals(historyAsRead)) {
                throw new InputException(
                        results.root(), "another run wrote to this folder meanwhile; run this one again");
            }
            identity.record(results.history());
            chooseCommits(pool);
            work.submissions().store();
            work.rowHistory().write();
            Assignment assignment = suite.assignment();
            MarkingList.write(
                    results.root(),
                    assignment,
                    assignment.manual().isEmpty() ? List.of() : work.toMark(),
                    markingNumbers);
            FeedbackFolderWriter feedbackFolder = FeedbackFolderWriter.begin(
                    results.root(),
                    assignment,
                    explainer,
                    policy.settings().hiddenFeedback(),
                    work.submissions().withoutSources());
            FinalGradeBuilder gradeBuilder = gradeBuilder();
            CopyFinder copyFinder = new CopyFinder(writeStarter());
            var grader = new UploadGrader(
                    suite, explainer, work.submissions(), results, history, gradeBuilder, feedbackFolder, copyFinder);
            gradeAll(grader, pool, progress);
            similar.addAll(copyFinder.pairs());
            List<FinalGrade> missing =
                    work.plan().missing().stream().map(gradeBuilder::ofMissing).toList();
            ClassRunSummary summary = finish(grader, feedbackFolder, missing);
            CauseSearch search = grader.causeSearch();
            return whenGraded.apply(
                    summary,
                    new PendingSearch(
                            search.targets().size(), step -> searchAll(search, pool, step, feedbackFolder, missing)));
        } catch (IOException e) {
            throw new OutputException(results.root(), e);
        }
    }

    private void chooseCommits(WorkerPool<GradeAndExplainJob> pool) {
        List<CloneToGrade> clones = commitChooser.exported(work.plan());
        if (!clones.isEmpty()) {
            pool.map(clones, (examiner, clone) -> commitChooser.choose(clone, examiner))
                    .forEach(export::replace);
            work = EnrolledWork.of(suite, export, policy, uploads, results, history);
        }
    }

    private FinalGradeBuilder gradeBuilder() {
        return new FinalGradeBuilder(
                suite.revision(),
                ClassResults.maxScore(CheckSelection.ALL.checksOf(suite), handPoints()),
                policy.settings(),
                new MarkBook(
                        suite.assignment().manual(),
                        work.plan().teams().stream().flatMap(team -> team.typedMarks().stream()),
                        markerFiles));
    }

    private double handPoints() {
        return PointsMath.sum(suite.assignment().manual(), ManualItem::points);
    }

    /** Leaves the starter's sources for JPlag, and gives them. */
    private Map<String, String> writeStarter() {
        Path starter = suite.assignment().starter();
        Map<String, String> sources =
                starter == null ? Map.of() : SubmissionReader.read(starter).main();
        JplagSourceWriter.write(results.root().resolve(JplagRun.STARTER), sources);
        return sources;
    }

    private void gradeAll(UploadGrader grader, WorkerPool<GradeAndExplainJob> pool, Runnable progress) {
        // Only a results folder that cannot be written throws, and then the other jobs stop too.
        List<GradebookRow> graded = pool.map(work.plan().teams(), (examiner, upload) -> {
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
            FeedbackFolderWriter feedbackFolder,
            List<FinalGrade> missing) {
        List<String> known = explainer.troubles();
        List<Optional<GradebookRow>> found = pool.map(search.targets(), (examiner, target) -> {
            Optional<GradebookRow> row = search.search(target, examiner);
            progress.run();
            return row;
        });
        found.stream()
                .flatMap(Optional::stream)
                .forEach(row -> rows.put(row.handin().id(), row));
        ClassResults all = classResults(missing);
        GradebookWriter.writeIndex(results.root(), all);
        var unusedSinceAlreadyTold = finishFeedback(feedbackFolder, all);
        return Stream.concat(
                        search.troubles().stream(),
                        explainer.troubles().stream().filter(trouble -> !known.contains(trouble)))
                .toList();
    }

    private ClassResults classResults(List<FinalGrade> missing) {
        Assignment assignment = suite.assignment();
        return new ClassResults(
                assignment.heading(),
                suite.collection().column(),
                export.lms(),
                CheckSelection.ALL.checksOf(suite),
                handPoints(),
                assignment.handout().rules(),
                work.plan().teams().stream()
                        .map(team -> rows.get(team.handin().id()))
                        .toList(),
                missing,
                export.strays(),
                List.copyOf(similar),
                ContainmentDescription.describe());
    }

    private Collection<String> finishFeedback(FeedbackFolderWriter feedbackFolder, ClassResults all) {
        MoodleWorksheet worksheet = export.lms() == LmsKind.MOODLE ? uploads.worksheet() : null;
        return feedbackFolder.finish(
                worksheet == null
                        ? null
                        : worksheet.participantsAmong(
                                all.grades().stream().map(FinalGrade::student).toList()),
                export.lms() == LmsKind.CANVAS
                        ? all.rows().stream()
                                .filter(row -> !row.isHeld())
                                .map(GradebookRow::handin)
                                .toList()
                        : null);
    }

    private ClassRunSummary finish(UploadGrader grader, FeedbackFolderWriter feedbackFolder, List<FinalGrade> missing) {
        ClassResults all = classResults(missing);

        // Before the record, which the next run compares with: a kill in between repeats the list, and cannot lose it.
        List<String> moved = movedGrades(all);
        List<String> advice = new ArrayList<>(explainer.troubles());
        Phrases.firstLines(commitChooser.doubts(), MOST_DOUBTS).forEach(doubt -> advice.add("Warning: " + doubt));
        if (!moved.isEmpty()) {
            Path changes = results.nextChangesFile();
            AtomicFileWriter.write(changes, TerminalSafeText.safe(String.join("\n", moved)) + "\n");
            advice.add("Every moved grade is listed in " + TextFileReader.name(changes) + ".");
        }
        history.release(all.grades(), () -> advice.addAll(GradebookWriter.write(results.root(), all, uploads)));
        if (policy.settings().late().charges() && export.lms() != LmsKind.NONE && export.lms() != LmsKind.GIT) {
            advice.add(
                    "These grades include Playmark's late penalty, so turn the LMS's own off for this assignment. To leave"
                            + " it to the LMS, set 'takenBy: lms' under 'late' in policy.yaml.");
        }
        UploadGrader.recipients(all.missing()).forEach(feedbackFolder::addMissing);
        advice.addAll(finishFeedback(feedbackFolder, all));
        grader.dropFloors();
        for (String id : rows.keySet()) {
            results.of(id).archiveReplaced();
            results.of(id).patched().archiveReplaced();
        }
        var tables = new FollowUpTables(results.root(), work.plan());
        advice.addAll(tables.writeSlipDays(all));
        Optional<Path> wantedTimes = tables.writeWantedTimes();
        advice.addAll(addJplagPairs(missing));
        return new ClassRunSummary(classResults(missing), grader.reused(), moved, wantedTimes, advice);
    }

    /** It comes last, since it may take long or fail, and no grade waits for it. Gives any warning. */
    private List<String> addJplagPairs(List<FinalGrade> missing) {
        try {
            if (jplag != null) {
                similar.addAll(jplag.pairs(results.root(), rows.keySet()));
                GradebookWriter.writeIndex(results.root(), classResults(missing));
            }
            return List.of();
        } catch (InputException failed) {
            return List.of("Warning: " + failed.getMessage());
        }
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
