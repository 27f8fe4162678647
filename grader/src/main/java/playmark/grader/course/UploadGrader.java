package playmark.grader.course;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;
import playmark.grader.course.copies.CopyFinder;
import playmark.grader.course.enrolment.UploadToGrade;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.EarnedPoints;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.handback.FeedbackFolderWriter;
import playmark.grader.course.handback.FeedbackRecipient;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/** Takes one team's upload to its grades, reports and feedback copies. Any number of threads may use it. */
final class UploadGrader {
    private final ScenarioSuite suite;
    private final StaffReportWriter staffReports;
    private final GradebookRowBuilder rowBuilder;
    private final ClassSubmissions submissions;
    private final ResultsFolder results;
    private final GradeHistory history;
    private final FinalGradeBuilder gradeBuilder;
    private final FeedbackFolderWriter feedbackFolder;
    private final Set<String> voided;
    private final CopyFinder copyFinder;
    private final AtomicInteger reused = new AtomicInteger();
    private final Queue<SubmissionFolder> floorsToDrop = new ConcurrentLinkedQueue<>();
    private final Queue<CauseSearch.Target> toSearch = new ConcurrentLinkedQueue<>();

    UploadGrader(
            ScenarioSuite suite,
            ResultExplainer explainer,
            ClassSubmissions submissions,
            ResultsFolder results,
            GradeHistory history,
            FinalGradeBuilder gradeBuilder,
            FeedbackFolderWriter feedbackFolder,
            CopyFinder copyFinder) {
        this.suite = suite;
        this.copyFinder = copyFinder;
        staffReports = new StaffReportWriter(suite.assignment(), explainer);
        this.submissions = submissions;
        this.results = results;
        this.history = history;
        this.gradeBuilder = gradeBuilder;
        this.feedbackFolder = feedbackFolder;
        voided = gradeBuilder.settings().voided().stream()
                .map(CoursePolicy.Voided::check)
                .collect(Collectors.toSet());
        rowBuilder = new GradebookRowBuilder(suite.assignment().rubric(), voided);
    }

    GradebookRow grade(UploadToGrade team, GradeAndExplainJob examiner) {
        SubmissionRef handin = team.handin();
        SubmissionFolder folder = results.of(handin.id());
        List<GradeFlag> flags = new ArrayList<>();
        if (submissions.isKept(handin)) {
            flags.add(new GradeFlag(GradeFlag.Kind.NOT_IN_EXPORT, "to withdraw it, delete submissions/" + handin.id()));
        }
        if (submissions.withoutSources().contains(handin.id())) {
            return fromStoredResult(team, folder, flags);
        }
        SubmissionSources submission;
        try {
            submission = submissions.read(handin);
        } catch (RuntimeException | StackOverflowError ours) {
            ExplainedResult bare = ExplainedResult.of(examiner.graderError(ours), suite.revision());
            return award(
                    team, List.of(new ExaminedCopy(folder, new ExplainedResultViews(bare, bare), "", false)), flags);
        }
        List<ExaminedCopy> copies = new ArrayList<>(List.of(mark(submission, folder, examiner, flags)));
        JplagSourceWriter.write(folder.sources(), submission.main());
        copyFinder.add(handin.id(), submission.main());
        // A patch does not stand in for an original on which the grader failed.
        if (team.patched() != null && copies.get(0).result().status() != RawResult.Status.GRADER_ERROR) {
            copies.add(mark(team.patched(), folder.patched(), examiner, new ArrayList<>()));
        }
        if (copies.stream().allMatch(ExaminedCopy::reused)) {
            reused.incrementAndGet();
        }
        flags.addAll(gradeBuilder.flagsOf(submission, team.patched(), suite.assignment()));
        return award(team, copies, flags);
    }

    /** Adds the flags that playing it raises. */
    private ExaminedCopy mark(
            SubmissionSources submission, SubmissionFolder folder, GradeAndExplainJob examiner, List<GradeFlag> flags) {
        WorkerAnswerCache evidence = WorkerAnswerCache.read(folder.evidence());
        GradeAndExplainJob.Examined examined = examiner.examine(submission, evidence);
        examined.oldWork().ifPresent(found -> flags.add(new GradeFlag(GradeFlag.Kind.OLD_WORK, found.describe())));
        if (evidence.hasGrown()) {
            evidence.write(folder.evidence());
        }
        return new ExaminedCopy(
                folder, examined.explained(), submission.hash(), !examined.replayed() && folder.hasResult());
    }

    /** The first of the copies is what was handed in, and the last is the one that counts. */
    private GradebookRow award(UploadToGrade team, List<ExaminedCopy> copies, List<GradeFlag> flags) {
        ExaminedCopy counted = copies.get(copies.size() - 1);
        List<EarnedPoints> points = copies.stream()
                .map(copy -> earned(
                        copy.folder(),
                        copy.result(),
                        copy.hash(),
                        copy.explained().whole().tests()))
                .toList();
        List<FinalGrade> grades = gradeBuilder.of(
                team, points.get(points.size() - 1), copies.get(0).hash(), flags);
        feedbackFolder.add(team.handin().id(), counted.explained(), recipients(grades));
        for (int i = 0; i < copies.size(); i++) {
            staffReports.write(team, copies.get(i), grades);
            if (copies.get(i).hasFailedScenario()) {
                toSearch.add(new CauseSearch.Target(team, grades, i > 0, i == copies.size() - 1));
            }
        }
        return rowBuilder.of(team.handin(), counted.explained().whole(), grades, copies.size() > 1);
    }

    /** Keeps the best earlier result of the same sources for as long as it is needed as a floor. */
    private EarnedPoints earned(
            SubmissionFolder folder, RawResult result, String hash, @Nullable StudentTestResults tests) {
        ToDoubleFunction<List<ScoredCheck>> testsScore = behaviour -> tests == null
                ? 0
                : CheckScorer.tests(suite.assignment().rubric(), tests, behaviour)
                        .score();
        var points = new EarnedPoints(result, testsScore, null);
        boolean failed = result.status() == RawResult.Status.GRADER_ERROR;
        Optional<StoredResult> floor = Optional.empty();
        if (failed || gradeBuilder.settings().neverLower()) {
            // Sources that could not be read are taken for the last ones, whose floor must outlast the failure.
            String sources = hash.isEmpty()
                    ? folder.current().map(old -> old.stamp().submission()).orElse("")
                    : hash;
            floor = folder.released(sources).stream()
                    .max(Comparator.comparingDouble(old -> points.withVoided(old.result(), voided)))
                    .filter(old -> points.withVoided(old.result(), voided) > points.withVoided(result, voided));
        }
        floor.ifPresent(folder::keepAsFloor);
        if (floor.isEmpty() && !failed) {
            floorsToDrop.add(folder);
        }
        return new EarnedPoints(
                result, testsScore, floor.map(StoredResult::result).orElse(null));
    }

    /** With no sources, the policy can still be applied to a stored result, if that is what grading would give. */
    private GradebookRow fromStoredResult(UploadToGrade team, SubmissionFolder original, List<GradeFlag> flags) {
        String id = team.handin().id();
        String hash = submissions.hashOf(team.handin()).orElse("");
        SubmissionSources patched = team.patched();
        SubmissionFolder folder = patched == null ? original : original.patched();
        var wanted = new ResultVersions(patched == null ? hash : patched.hash(), suite.revision());
        Optional<RawResult> result = folder.current()
                .filter(stored -> stored.stamp().equals(wanted))
                .map(StoredResult::result)
                .filter(stored -> stored.status() != RawResult.Status.GRADER_ERROR
                        && !EarnedPoints.rescalesTests(stored, voided));
        List<FinalGrade> grades = result.map(
                        stored -> gradeBuilder.of(team, earned(folder, stored, wanted.submission(), null), hash, flags))
                .orElseGet(() -> gradeBuilder.ofUnknown(team, hash));
        List<RecordedGrade> before =
                history.latestOf(id).stream().map(RecordedGrade::withoutWords).toList();
        if (!before.equals(grades.stream()
                .map(RecordedGrade::of)
                .map(RecordedGrade::withoutWords)
                .toList())) {
            feedbackFolder.discard(id);
        }
        feedbackFolder.addKept(id, recipients(grades));
        return result.map(stored -> rowBuilder.ofStored(
                        team.handin(),
                        stored,
                        folder.current().map(StoredResult::causes).orElse(List.of()),
                        grades,
                        patched != null))
                .orElseGet(() -> new GradebookRow(
                        team.handin(), RawResult.Status.GRADED, grades, List.of(), List.of(), "", false));
    }

    /** Those who are to be told of their grade. */
    static List<FeedbackRecipient> recipients(List<FinalGrade> grades) {
        return grades.stream()
                .filter(grade -> grade.status() != FinalGrade.Status.HELD)
                .map(grade -> new FeedbackRecipient(grade.student(), grade.award()))
                .toList();
    }

    /** The search among the copies graded so far. */
    CauseSearch causeSearch() {
        return new CauseSearch(List.copyOf(toSearch), submissions, results, staffReports, feedbackFolder, rowBuilder);
    }

    /** How many submissions needed nothing compiled or replayed. */
    int reused() {
        return reused.get();
    }

    /** For when the run's grades are on record, since a run that is stopped may lower no floor. */
    void dropFloors() {
        floorsToDrop.forEach(SubmissionFolder::dropFloor);
    }
}
