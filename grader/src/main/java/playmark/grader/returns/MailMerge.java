package playmark.grader.returns;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.intake.Student;
import playmark.grader.result.Award;
import playmark.grader.result.Points;
import playmark.grader.table.Csv;

/** A table with a row for each student, from which a mail program makes their messages. */
final class MailMerge {
    static final String FILE_NAME = "mail-merge.csv";

    private static final List<String> HEADER = List.of(
            "name", "email", "id", "score", "max", "arithmetic", "report", "report_text", "submission", "revision");

    private MailMerge() {}

    static String of(List<Letter> letters) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADER));
        for (Letter letter : letters) {
            Student student = letter.recipient().student();
            Award award = letter.recipient().award();
            Double score = award.score();
            rows.add(List.of(
                    award.student(),
                    student.email(),
                    student.lmsId(),
                    score == null ? "" : Points.text(score),
                    Points.text(award.max()),
                    award.arithmetic(),
                    letter.path(Letter.PAGE),
                    letter.path(Letter.TEXT),
                    award.submission(),
                    award.revision()));
        }
        return Csv.forSpreadsheet(rows);
    }
}
