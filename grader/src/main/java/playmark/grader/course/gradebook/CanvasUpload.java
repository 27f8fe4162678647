package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;

/** The file that Canvas's gradebook imports. Canvas finds each student by the user id in the export's file names. */
final class CanvasUpload {

    private static final Pattern RESERVED =
            Pattern.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)");

    private CanvasUpload() {}

    static LmsUploadFile of(ClassResults results, LmsUploadOptions uploads) {
        String name = uploads.column(results.column());
        var upload = new LmsUploadFile();
        if (RESERVED.matcher(name).find()) {
            upload.warn("there is no upload, since Canvas takes a column named '" + name
                    + "' for a total. Name another with --column.");
        } else {
            UploadColumn.of(results, uploads, upload)
                    .ifPresent(
                            column -> fill(upload, results, column, uploads.cells(LmsKind.CANVAS, results.column())));
        }
        return upload;
    }

    private static void fill(
            LmsUploadFile upload, ClassResults results, UploadColumn column, Function<StudentIdentity, String> cells) {
        List<List<String>> grades = new ArrayList<>();
        List<String> anonymous = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        List<String> ambiguous = new ArrayList<>();
        Predicate<FinalGrade> hasOwnId = results.hasOwn(StudentIdentity::lmsId);
        for (FinalGrade grade : results.grades()) {
            StudentIdentity student = grade.student();
            String label = grade.handin().isEmpty() || !grade.group().isEmpty() ? grade.who() : grade.handin();
            boolean toExcuse = grade.status() == FinalGrade.Status.EXCUSED
                    && !cells.apply(student).equalsIgnoreCase(LmsUploadOptions.CANVAS_EXCUSED);
            // A row with no grade is left out, since an empty cell erases the one that is there.
            if (!grade.hasScore() && !toExcuse) {
                continue;
            }
            if (!student.lmsId().matches("[0-9]+")) {
                (grade.handin().startsWith("anon_") ? anonymous : unknown).add(label);
            } else if (!hasOwnId.test(grade)) {
                ambiguous.add(label);
            } else {
                String cell = toExcuse ? LmsUploadOptions.CANVAS_EXCUSED : column.cellOf(grade);
                grades.add(List.of(student.name(), student.lmsId(), "", cell));
            }
        }
        upload.warnOfGraderErrors(results);
        upload.warn("left out, since the roster gives no Canvas id for them", unknown);
        upload.warn("left out, since these submissions share a user id", ambiguous);
        upload.warn(
                "Canvas cannot import grades by anonymous id. Enter these from gradebook.csv in SpeedGrader, or"
                        + " turn anonymous grading off and export again",
                anonymous);
        if (!grades.isEmpty()) {
            grades.add(0, List.of("Student", "ID", "Section", column.heading()));
            grades.add(1, List.of("Points Possible", "", "", PointsMath.text(column.max())));
            column.complete(upload, CsvWriter.of(grades), LmsKind.CANVAS);
        }
    }
}
