package playmark.grader.gradebook;

import java.util.List;
import java.util.Map;
import playmark.grader.intake.Lms;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;

/**
 * A whole class's grades.
 *
 * @param checks every check, with its maximum
 * @param ruleText each rule's wording, by its id
 * @param strays the export's files that belong to no submission
 * @param containment how students' code was confined, in words
 */
public record ClassResults(
        String title,
        Lms lms,
        List<Check> checks,
        Map<String, String> ruleText,
        List<Row> rows,
        List<String> strays,
        String containment) {

    double maxScore() {
        return Points.sum(checks, Check::maxScore);
    }

    List<Row> rowsThatAre(Result.Status status) {
        return rows.stream().filter(row -> row.status() == status).toList();
    }
}
