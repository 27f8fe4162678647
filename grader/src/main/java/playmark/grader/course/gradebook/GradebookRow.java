package playmark.grader.course.gradebook;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.FinalGrade;

/**
 * What a class's files need of one submission. It is small, since thousands are held at once.
 *
 * @param grades one for each student, and at least one
 * @param failed the ids of the scored checks that failed
 * @param causes why it lost points
 * @param message why the submission was not graded, or empty
 * @param patched whether all this is of a patched copy
 */
public record GradebookRow(
        SubmissionRef handin,
        RawResult.Status status,
        List<FinalGrade> grades,
        List<String> failed,
        List<LossCause> causes,
        String message,
        boolean patched) {

    /** The folder, in a submission's own, that holds its patched copy's result. */
    public static final String PATCHED_FOLDER = "patched";

    /**
     * The row of a result.
     *
     * @param passed the failed checks that are no failure of the class's: those that are voided, and those that lose
     *     points only because something else scales them
     */
    public static GradebookRow of(
            SubmissionRef handin,
            RawResult result,
            Predicate<ScoredCheck> passed,
            List<LossCause> causes,
            List<FinalGrade> grades,
            boolean patched) {
        List<String> failed = result.checks().stream()
                .filter(check -> check.maxScore() > 0 && check.status() == ScoredCheck.Status.FAILED)
                .filter(passed.negate())
                .map(check -> check.id().intern())
                .toList();
        return new GradebookRow(
                handin, result.status(), grades, failed, causes, Phrases.excerpt(result.message()), patched);
    }

    Stream<LossCause> causesIn(String rule) {
        return causes.stream().filter(cause -> cause.rule().equals(rule));
    }

    boolean hasGrade() {
        return best().hasScore();
    }

    /** Whether any member's grade is held. */
    public boolean isHeld() {
        return grades.stream().anyMatch(grade -> grade.status() == FinalGrade.Status.HELD);
    }

    /** The grade that stands for the submission: the highest, if a group's members differ. */
    FinalGrade best() {
        return grades.stream()
                .reduce((best, next) -> !best.hasScore() || next.score() > best.score() ? next : best)
                .orElseThrow();
    }

    double score() {
        return best().score();
    }

    boolean isLate() {
        return grades.stream().anyMatch(grade -> grade.lateness().late());
    }

    /** The students' names, or else the submission's id. */
    String names() {
        return grades.stream().map(FinalGrade::name).distinct().collect(Collectors.joining("; "));
    }
}
