package playmark.grader.gradebook;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.intake.Lms;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;

/**
 * A whole class's grades.
 *
 * @param column the header in Canvas's gradebook, unless the TA names another
 * @param checks every check, with its maximum
 * @param ruleText each rule's wording, by its id
 * @param missing the grades of those who handed in nothing
 * @param strays the export's files that belong to no submission
 * @param containment how students' code was confined, in words
 */
public record ClassResults(
        String title,
        String column,
        Lms lms,
        List<Check> checks,
        Map<String, String> ruleText,
        List<Row> rows,
        List<Grade> missing,
        List<String> strays,
        String containment) {

    /** Every student's, with those who handed in nothing last. */
    public List<Grade> grades() {
        return Stream.concat(rows.stream().flatMap(row -> row.grades().stream()), missing.stream())
                .toList();
    }

    /** For each kind of flag that was raised, a line for each student who has it. */
    public Map<Flag.Kind, List<String>> flagged() {
        Map<Flag.Kind, List<String>> lines = new EnumMap<>(Flag.Kind.class);
        for (Grade grade : grades()) {
            for (Flag flag : grade.flags()) {
                lines.computeIfAbsent(flag.kind(), any -> new ArrayList<>()).add(grade.who() + ": " + flag.detail());
            }
        }
        return lines;
    }

    double maxScore() {
        return Points.sum(checks, Check::maxScore);
    }

    List<Row> rowsThatAre(Result.Status status) {
        return rows.stream().filter(row -> row.status() == status).toList();
    }
}
