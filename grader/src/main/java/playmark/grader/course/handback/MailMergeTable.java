package playmark.grader.course.handback;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.export.StudentIdentity;

/** A table with a row for each student, from which a mail program makes their messages. */
final class MailMergeTable {
    static final String FILE_NAME = "mail-merge.csv";

    private static final List<String> HEADER = List.of(
            "name", "email", "id", "score", "max", "arithmetic", "report", "report_text", "submission", "revision");

    private MailMergeTable() {}

    static String of(List<FeedbackDelivery> letters) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADER));
        for (FeedbackDelivery letter : letters) {
            StudentIdentity student = letter.recipient().student();
            FinalGradeNotice award = letter.recipient().award();
            Double score = award.score();
            rows.add(List.of(
                    award.student(),
                    student.email(),
                    student.lmsId(),
                    score == null ? "" : PointsMath.text(score),
                    PointsMath.text(award.max()),
                    award.arithmetic(),
                    letter.path(FeedbackDelivery.PAGE),
                    letter.path(FeedbackDelivery.TEXT),
                    award.submission(),
                    award.revision()));
        }
        return CsvWriter.forSpreadsheet(rows);
    }
}
