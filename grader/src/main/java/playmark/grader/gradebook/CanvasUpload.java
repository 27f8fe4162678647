package playmark.grader.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Grade;
import playmark.grader.intake.Student;
import playmark.grader.policy.Policy.CanvasColumn;
import playmark.grader.result.Points;
import playmark.grader.table.Csv;
import playmark.text.Spelling;

/** The file that Canvas's gradebook imports. Canvas finds each student by the user id in the export's file names. */
final class CanvasUpload {
    private static final Pattern WITH_ID = Pattern.compile(".*\\([0-9]+\\)");
    private static final Pattern RESERVED =
            Pattern.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)");

    private CanvasUpload() {}

    static Upload of(ClassResults results, @Nullable String givenColumn, List<CanvasColumn> known) {
        String column = givenColumn == null || givenColumn.isBlank() ? results.column() : givenColumn.strip();
        String max = Points.text(results.maxScore());
        List<List<String>> grades = new ArrayList<>();
        List<String> anonymous = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        List<String> ambiguous = new ArrayList<>();
        Map<String, Long> rowsPerUser = results.grades().stream()
                .collect(Collectors.groupingBy(grade -> grade.student().lmsId(), Collectors.counting()));
        for (Grade grade : results.grades()) {
            Student student = grade.student();
            String label = grade.handin().isEmpty() || !grade.group().isEmpty() ? grade.who() : grade.handin();
            if (!student.lmsId().matches("[0-9]+")) {
                (grade.handin().startsWith("anon_") ? anonymous : unknown).add(label);
            } else if (rowsPerUser.getOrDefault(student.lmsId(), 0L) > 1) {
                ambiguous.add(label);
            } else if (grade.hasScore()) {
                // A row with no grade is left out, since an empty cell might erase one that is already there.
                grades.add(List.of(student.name(), student.lmsId(), "", grade.scoreText()));
            }
        }
        var upload = new Upload();
        upload.warnOfGraderErrors(results);
        upload.warn("left out, since the roster gives no Canvas id for them", unknown);
        upload.warn("left out, since these submissions share a user id", ambiguous);
        upload.warn(
                "Canvas cannot import grades by anonymous id. Enter these from gradebook.csv in SpeedGrader, or"
                        + " turn anonymous grading off and export again",
                anonymous);
        if (grades.isEmpty()) {
            return upload;
        }
        if (RESERVED.matcher(column).find()) {
            upload.warn("Canvas takes a column named '" + column + "' for a total, and ignores it. Name another with"
                    + " --canvas-column.");
        } else if (!known.isEmpty()) {
            compare(column, results.maxScore(), known, upload);
        } else if (!WITH_ID.matcher(column).matches()) {
            upload.warn("if no assignment has exactly the title '" + column + "', Canvas makes a new one. To be sure,"
                    + " copy the heading from a gradebook export: --canvas-column 'Project 3 (48213)'.");
        }
        grades.add(0, List.of("Student", "ID", "Section", column));
        grades.add(1, List.of("Points Possible", "", "", max));
        upload.setCsv(Csv.of(grades));
        return upload;
    }

    private static void compare(String column, double max, List<CanvasColumn> known, Upload upload) {
        List<CanvasColumn> same = known.stream()
                .filter(each -> each.heading().equals(column) || each.title().equals(column))
                .toList();
        if (same.size() != 1) {
            upload.warn("the gradebook in roster.csv has " + (same.isEmpty() ? "no" : "more than one") + " column '"
                    + column + "', so Canvas may make a new assignment or fill in another. "
                    + advice(column, known));
            return;
        }
        double theirs = same.get(0).pointsPossible().orElse(max);
        if (Points.round(theirs) != Points.round(max)) {
            String wanted = Points.text(theirs);
            upload.warn("'" + column + "' is out of " + wanted + " in roster.csv, but the upload is out of "
                    + Points.text(max) + ", and would change that in Canvas. To keep " + wanted
                    + ", multiply canvas.csv's last column, Points Possible too, by " + wanted + "/" + Points.text(max)
                    + "; or make the points in assignment.yaml add up to " + wanted + " and run again.");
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
