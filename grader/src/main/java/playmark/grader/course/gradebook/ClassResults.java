package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.copies.SimilarPair;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeFlag;

/**
 * A whole class's grades.
 *
 * @param column the header in the LMS's gradebook, unless the TA names another
 * @param checks every check, with its maximum
 * @param handPoints what the items that are marked by hand add to the maximum
 * @param ruleText each rule's wording, by its id
 * @param missing the grades of those who handed in nothing
 * @param strays the export's files that belong to no submission
 * @param containment how students' code was confined, in words
 */
public record ClassResults(
        String title,
        String column,
        LmsKind lms,
        List<ScoredCheck> checks,
        double handPoints,
        Map<String, String> ruleText,
        List<GradebookRow> rows,
        List<FinalGrade> missing,
        List<String> strays,
        List<SimilarPair> similar,
        String containment) {

    /** Every student's, with those who handed in nothing last. */
    public List<FinalGrade> grades() {
        return Stream.concat(rows.stream().flatMap(row -> row.grades().stream()), missing.stream())
                .toList();
    }

    /** For each kind of flag that was raised, a line for each student who has it. */
    public Map<GradeFlag.Kind, List<String>> flagged() {
        Map<GradeFlag.Kind, List<String>> lines = new EnumMap<>(GradeFlag.Kind.class);
        for (FinalGrade grade : grades()) {
            for (GradeFlag flag : grade.flags()) {
                lines.computeIfAbsent(flag.kind(), any -> new ArrayList<>()).add(grade.who() + ": " + flag.detail());
            }
        }
        return lines;
    }

    double maxScore() {
        return maxScore(checks, handPoints);
    }

    /** What the checks and the items marked by hand are worth together. */
    public static double maxScore(List<ScoredCheck> checks, double handPoints) {
        return PointsMath.round(PointsMath.sum(checks, ScoredCheck::maxScore) + handPoints);
    }

    /** Whether a grade's student has a key, such as an id, that no other student has. */
    Predicate<FinalGrade> hasOwn(Function<StudentIdentity, String> key) {
        Map<String, Long> claims = grades().stream()
                .collect(Collectors.groupingBy(grade -> key.apply(grade.student()), Collectors.counting()));
        claims.remove("");
        return grade -> claims.getOrDefault(key.apply(grade.student()), 0L) == 1;
    }

    List<GradebookRow> rowsThatAre(RawResult.Status status) {
        return rows.stream().filter(row -> row.status() == status).toList();
    }
}
