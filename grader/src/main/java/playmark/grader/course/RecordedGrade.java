package playmark.grader.course;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.VersionedTableFile;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.PolicyStep;
import playmark.stage.Ids;

/** One student's final grade, as a run recorded it in the history. */
record RecordedGrade(
        StudentIdentity student,
        String handin,
        FinalGrade.Status status,
        @Nullable Double score,
        @Nullable Double earned,
        ResultVersions stamp,
        List<PolicyStep> rules,
        String arithmetic) {

    static final VersionedTableFile FILE = new VersionedTableFile(
            2,
            List.of(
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
                    "arithmetic"));

    static RecordedGrade of(FinalGrade grade) {
        StudentIdentity who = grade.student();
        return new RecordedGrade(
                new StudentIdentity(who.name(), who.lmsId(), who.studentNumber(), who.email()),
                grade.handin(),
                grade.status(),
                grade.calculation().score(),
                grade.calculation().earned(),
                grade.stamp(),
                grade.calculation().rules(),
                grade.award().arithmetic());
    }

    static RecordedGrade read(CsvRow line) {
        return new RecordedGrade(
                new StudentIdentity(
                        FILE.cell(line, "name"),
                        FILE.cell(line, "lms_id"),
                        FILE.cell(line, "student_number"),
                        FILE.cell(line, "email")),
                FILE.cell(line, "id"),
                status(line),
                number(line, "score"),
                number(line, "earned"),
                new ResultVersions(FILE.cell(line, "submission"), FILE.cell(line, "revision")),
                FILE.cell(line, "policy")
                        .lines()
                        .map(step -> PolicyStepFormat.read(step, line))
                        .toList(),
                FILE.cell(line, "arithmetic"));
    }

    List<String> cells() {
        return List.of(
                handin,
                student.name(),
                student.lmsId(),
                student.studentNumber(),
                student.email(),
                Ids.of(status.name()),
                PointsMath.cell(score),
                PointsMath.cell(earned),
                stamp.submission(),
                stamp.revision(),
                rules.stream().map(PolicyStepFormat::text).collect(Collectors.joining("\n")),
                arithmetic);
    }

    boolean has(PolicyStep.Kind kind) {
        return rules.stream().anyMatch(rule -> rule.kind() == kind);
    }

    /** The same without its arithmetic, whose wording may change while the grade does not. */
    RecordedGrade withoutWords() {
        return new RecordedGrade(student, handin, status, score, earned, stamp, rules, "");
    }

    /** Whether a student would see no change: the same number, and for a zero or none, the same cause. */
    boolean isSameGrade(RecordedGrade other) {
        return Objects.equals(score, other.score) && (hasNumber() || status == other.status);
    }

    /** The number, or where no check gave one, the cause. */
    String grade() {
        if (score != null && (hasNumber() || status == FinalGrade.Status.GRADED)) {
            return PointsMath.text(score);
        }
        return score != null || status == FinalGrade.Status.HELD || status == FinalGrade.Status.EXCUSED
                ? Ids.of(status.name())
                : "no grade";
    }

    private boolean hasNumber() {
        return score != null && score > 0;
    }

    private static FinalGrade.Status status(CsvRow line) {
        return Stream.of(FinalGrade.Status.values())
                .filter(status -> Ids.of(status.name()).equals(FILE.cell(line, "status")))
                .findFirst()
                .orElseThrow(() -> line.problem("'" + FILE.cell(line, "status") + "' is not the status of a grade"));
    }

    private static @Nullable Double number(CsvRow line, String column) {
        String cell = FILE.cell(line, column);
        if (cell.isEmpty()) {
            return null;
        }
        if (!cell.matches("[0-9]{1,12}(\\.[0-9]{1,2})?")) {
            throw line.problem("the recorded " + column + " must be a number, but is '" + cell + "'");
        }
        return Double.valueOf(cell);
    }
}
