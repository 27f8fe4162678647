package playmark.grader.course;

import java.util.List;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.enrolment.UploadToGrade;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.StaffCopyNotice;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.feedback.html.ReportPage;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.TerminalReport;

/** Writes the staff's reports and the result into a submission's folder. */
record StaffReportWriter(Assignment assignment, ResultExplainer explainer) {
    /** Writes {@code result.json} last, so that a submission that has one has everything else too. */
    void write(UploadToGrade team, ExaminedCopy copy, List<FinalGrade> grades) {
        List<FinalGradeNotice> notices = grades.stream().map(FinalGrade::award).toList();
        SubmissionFolder folder = copy.folder();
        ExplainedResult feedback = copy.explained().whole();
        AtomicFileWriter.write(
                folder.folder().resolve("report.txt"),
                StaffCopyNotice.WARNING + "\n\n"
                        + explainer.render(
                                feedback,
                                told -> TerminalReport.of(told, assignment, ReportAudience.AT_HOME, notices)));
        AtomicFileWriter.write(
                folder.folder().resolve(ReportPage.FILE_NAME),
                explainer.render(feedback, told -> ReportPage.forStaff(told, assignment, who(team), notices)));
        if (!assignment.manual().isEmpty()) {
            MarkingEvidence.storeClasses(folder, feedback.classes());
        }
        folder.store(copy.stored());
    }

    private static String who(UploadToGrade team) {
        String id = team.handin().id();
        String names =
                team.members().stream().map(member -> member.student().name()).collect(Collectors.joining(", "));
        return names.isBlank() || names.equals(id) ? id : names + " (" + id + ")";
    }
}
