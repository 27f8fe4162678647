package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.policy.CoursePolicy.CanvasColumn;
import playmark.text.Spelling;

/** The file that Canvas's gradebook imports. Canvas finds each student by the user id in the export's file names. */
final class CanvasUpload {
    private static final Pattern WITH_ID = Pattern.compile(".*\\([0-9]+\\)");
    private static final Pattern RESERVED =
            Pattern.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)");

    private CanvasUpload() {}

    /** Canvas keeps an existing assignment's maximum whatever the file says, so the grades are scaled to it. */
    static LmsUploadFile of(ClassResults results, LmsUploadOptions uploads) {
        String column = uploads.column(results.column());
        Optional<CanvasColumn> known = uploads.knownColumn(results.column());
        double max = known.map(each -> each.pointsPossible().orElse(results.maxScore()))
                .orElse(results.maxScore());
        var upload = new LmsUploadFile();
        if (RESERVED.matcher(column).find()) {
            upload.warn("there is no upload, since Canvas takes a column named '" + column
                    + "' for a total. Name another with --canvas-column.");
        } else if (known.isEmpty() && !uploads.canvasColumns().isEmpty()) {
            upload.warn("there is no upload, since the gradebook in roster.csv has no single column '" + column + "'. "
                    + advice(column, uploads.canvasColumns()));
        } else if (max == 0) {
            upload.warn("there is no upload, since '" + column
                    + "' is out of 0. Give it points in Canvas, and export the gradebook again.");
        } else {
            fill(
                    upload,
                    results,
                    known.map(CanvasColumn::heading).orElse(column),
                    max,
                    uploads.cells(LmsKind.CANVAS, results.column()));
        }
        if (upload.csv() != null && max != results.maxScore()) {
            upload.scaled(results.maxScore(), max);
        } else if (upload.csv() != null
                && known.filter(each -> each.pointsPossible().isPresent()).isEmpty()) {
            upload.note(
                    "The upload is out of " + PointsMath.text(max) + ". If '" + column
                            + "' has another maximum in Canvas, save Canvas's gradebook export as roster.csv and run again: the grades are then scaled.");
        }
        return upload;
    }

    private static void fill(
            LmsUploadFile upload,
            ClassResults results,
            String column,
            double max,
            Function<StudentIdentity, String> cells) {
        List<List<String>> grades = new ArrayList<>();
        List<String> anonymous = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        List<String> ambiguous = new ArrayList<>();
        Map<String, Long> rowsPerUser = results.grades().stream()
                .collect(Collectors.groupingBy(grade -> grade.student().lmsId(), Collectors.counting()));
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
            } else if (rowsPerUser.getOrDefault(student.lmsId(), 0L) > 1) {
                ambiguous.add(label);
            } else {
                String cell = toExcuse
                        ? LmsUploadOptions.CANVAS_EXCUSED
                        : PointsMath.text(PointsMath.scaled(grade.score(), results.maxScore(), max));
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
            grades.add(0, List.of("Student", "ID", "Section", column));
            grades.add(1, List.of("Points Possible", "", "", PointsMath.text(max)));
            upload.setCsv(CsvWriter.of(grades));
        }
    }

    private static String advice(String column, List<CanvasColumn> known) {
        boolean withId = WITH_ID.matcher(column).matches();
        Function<CanvasColumn, String> spelling = withId ? CanvasColumn::heading : CanvasColumn::title;
        List<String> nearest =
                Spelling.allNearest(column, known.stream().map(spelling).toList());
        String options = known.stream()
                .filter(each -> nearest.contains(spelling.apply(each)))
                .map(each -> "'" + each.heading() + "'")
                .collect(Collectors.joining(" or "));
        return options.isEmpty()
                ? "Give one of its headings to --canvas-column."
                : "Did you mean --canvas-column " + options + "?";
    }
}
