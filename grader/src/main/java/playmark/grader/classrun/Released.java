package playmark.grader.classrun;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Arithmetic;
import playmark.grader.award.Grade;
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
        String status,
        @Nullable Double score,
        @Nullable Double earned,
        Stamp stamp,
        List<String> rules,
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

    static final int FORMAT = 1;

    static Released of(Grade grade) {
        return new Released(
                grade.student(),
                grade.handin(),
                Ids.of(grade.status().name()),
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
                cell(line, "status"),
                number(line, "score"),
                number(line, "earned"),
                new Stamp(cell(line, "submission"), cell(line, "revision")),
                cell(line, "policy").lines().toList(),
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
                status,
                score == null ? "" : Points.text(score),
                earned == null ? "" : Points.text(earned),
                stamp.submission(),
                stamp.revision(),
                String.join("\n", rules),
                arithmetic);
    }

    boolean is(Grade.Status wanted) {
        return status.equals(Ids.of(wanted.name()));
    }

    boolean isPatched() {
        return rules.stream().anyMatch(rule -> rule.startsWith(Arithmetic.PATCH_RULE));
    }

    /** The number, or for a zero that no check gave, its cause. */
    String grade() {
        if (score == null) {
            return "no grade";
        }
        return score == 0 && !is(Grade.Status.GRADED) ? status : Points.text(score);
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
