package playmark.grader.course;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import playmark.grader.course.enrolment.UploadToGrade;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.handback.FeedbackFolderWriter;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionSources;

/**
 * Explains the failures of copies whose grades are already written, and writes their reports again. It holds nothing of a
 * copy but while searching it. Any number of threads may use it.
 */
final class CauseSearch {
    private final List<Target> targets;
    private final ClassSubmissions submissions;
    private final ResultsFolder results;
    private final StaffReportWriter staffReports;
    private final FeedbackFolderWriter feedbackFolder;
    private final GradebookRowBuilder rowBuilder;
    private final Set<String> troubles = new ConcurrentSkipListSet<>();

    /**
     * A copy that failed a scenario.
     *
     * @param patched whether it is the staff's patched copy
     * @param counts whether the grades are for this copy
     */
    record Target(UploadToGrade team, List<FinalGrade> grades, boolean patched, boolean counts) {}

    CauseSearch(
            List<Target> targets,
            ClassSubmissions submissions,
            ResultsFolder results,
            StaffReportWriter staffReports,
            FeedbackFolderWriter feedbackFolder,
            GradebookRowBuilder rowBuilder) {
        this.targets = targets;
        this.submissions = submissions;
        this.results = results;
        this.staffReports = staffReports;
        this.feedbackFolder = feedbackFolder;
        this.rowBuilder = rowBuilder;
    }

    List<Target> targets() {
        return targets;
    }

    /** Gives the submission's new row, if it has one. A failure is only noted in the troubles. */
    Optional<GradebookRow> search(Target target, GradeAndExplainJob examiner) {
        try {
            return searchAndWrite(target, examiner);
        } catch (RuntimeException | VirtualMachineError ours) {
            return giveUp(target, ours.toString().lines().findFirst().orElse(""));
        }
    }

    private Optional<GradebookRow> searchAndWrite(Target target, GradeAndExplainJob examiner) {
        UploadToGrade team = target.team();
        String id = team.handin().id();
        SubmissionFolder folder = target.patched() ? results.of(id).patched() : results.of(id);
        SubmissionSources sources =
                target.patched() ? Objects.requireNonNull(team.patched()) : submissions.read(team.handin());
        WorkerAnswerCache evidence = WorkerAnswerCache.read(folder.evidence());
        // The cache keeps only the answers that were used, so examining in full keeps all that the next grading needs.
        ExplainedResultViews explained =
                examiner.examine(sources, evidence).search().get();
        var copy = new ExaminedCopy(folder, explained, sources.hash(), true);
        if (!folder.holds(copy.stored())) {
            return giveUp(target, "it did not get the same result a second time");
        }
        if (evidence.hasGrown()) {
            evidence.write(folder.evidence());
        }
        staffReports.write(team, copy, target.grades());
        if (!target.counts()) {
            return Optional.empty();
        }
        feedbackFolder.rewrite(id, explained, UploadGrader.recipients(target.grades()));
        return Optional.of(rowBuilder.of(team.handin(), explained.whole(), target.grades(), target.patched()));
    }

    private Optional<GradebookRow> giveUp(Target target, String why) {
        troubles.add("The search for the causes of " + target.team().handin().id() + " failed, which changes no grade: "
                + why);
        return Optional.empty();
    }

    /** A sentence for each copy whose search has failed. */
    List<String> troubles() {
        return List.copyOf(troubles);
    }
}
