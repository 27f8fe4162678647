package playmark.grader.course.handback;

import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.feedback.html.ReportPage;

/**
 * What one student is sent.
 *
 * @param folder where their reports are, from the feedback folder and with slashes; empty if they handed in nothing
 */
record FeedbackDelivery(StudentIdentity student, FinalGradeNotice notice, String folder) {
    static final String PAGE = ReportPage.FILE_NAME;
    static final String TEXT = "report.txt";

    FeedbackDelivery(FeedbackRecipient recipient, String folder) {
        this(recipient.student(), recipient.award(), folder);
    }

    String path(String file) {
        return folder.isEmpty() ? "" : folder + "/" + file;
    }
}
