package playmark.grader.classrun;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Grade;
import playmark.grader.award.PolicyStep;
import playmark.grader.input.Format;
import playmark.grader.intake.Student;
import playmark.grader.result.Points;
import playmark.grader.result.Stamp;
import playmark.grader.table.Line;
import playmark.stage.Ids;

/** One student's final grade, as a run recorded it in the history. */
record Released(
        Student student,
        String handin,
        Grade.Status status,
        @Nullable Double score,
        @Nullable Double earned,
        Stamp stamp,
        List<PolicyStep> rules,
        String arithmetic) {

    static final List<String> HEADER = List.of(
            Format.KEY,
            "id",
            "name",
            "lms_id",
            "student_number",
            "email",
            "status",
            "score",
            "earned",
            "submission",
            "revision",
            "policy",
            "arithmetic");

    static final int FORMAT = 2;

    static Released of(Grade grade) {
        return new Released(
                grade.student(),
                grade.handin(),
                grade.status(),
                grade.working().score(),
                grade.working().earned(),
                grade.stamp(),
                grade.working().rules(),
                grade.award().arithmetic());
    }

    static Released read(Line line) {
        return new Released(
                new Student(
                        cell(line, "name"), cell(line, "lms_id"), cell(line, "student_number"), cell(line, "email")),
                cell(line, "id"),
                status(line),
                number(line, "score"),
                number(line, "earned"),
                new Stamp(cell(line, "submission"), cell(line, "revision")),
                cell(line, "policy")
                        .lines()
                        .map(step -> RecordedSteps.read(step, line))
                        .toList(),
                cell(line, "arithmetic"));
    }

    List<String> cells() {
        return List.of(
                String.valueOf(FORMAT),
                handin,
                student.name(),
                student.lmsId(),
                student.studentNumber(),
                student.email(),
                Ids.of(status.name()),
                score == null ? "" : Points.text(score),
                earned == null ? "" : Points.text(earned),
                stamp.submission(),
                stamp.revision(),
                rules.stream().map(RecordedSteps::text).collect(Collectors.joining("\n")),
                arithmetic);
    }

    boolean has(PolicyStep.Kind kind) {
        return rules.stream().anyMatch(rule -> rule.kind() == kind);
    }

    /** The same without its arithmetic, whose wording may change while the grade does not. */
    Released withoutWords() {
        return new Released(student, handin, status, score, earned, stamp, rules, "");
    }

    /** Whether a student would see no change: the same number, and for a zero or none, the same cause. */
    boolean isSameGrade(Released other) {
        return Objects.equals(score, other.score) && (hasNumber() || status == other.status);
    }

    /** The number, or where no check gave one, the cause. */
    String grade() {
        if (score != null && (hasNumber() || status == Grade.Status.GRADED)) {
            return Points.text(score);
        }
        return score != null || status == Grade.Status.HELD || status == Grade.Status.EXCUSED
                ? Ids.of(status.name())
                : "no grade";
    }

    private boolean hasNumber() {
        return score != null && score > 0;
    }

    private static Grade.Status status(Line line) {
        return Stream.of(Grade.Status.values())
                .filter(status -> Ids.of(status.name()).equals(cell(line, "status")))
                .findFirst()
                .orElseThrow(() -> line.problem("'" + cell(line, "status") + "' is not the status of a grade"));
    }

    private static String cell(Line line, String column) {
        return line.cell(HEADER.indexOf(column));
    }

    private static @Nullable Double number(Line line, String column) {
        String cell = cell(line, column);
        if (cell.isEmpty()) {
            return null;
        }
        if (!cell.matches("[0-9]{1,12}(\\.[0-9]{1,2})?")) {
            throw line.problem("the recorded " + column + " must be a number, but is '" + cell + "'");
        }
        return Double.valueOf(cell);
    }
}
