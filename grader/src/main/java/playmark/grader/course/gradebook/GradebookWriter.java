package playmark.grader.course.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.stage.Ids;

/** Writes the files at the top of a results folder. */
public final class GradebookWriter {
    private GradebookWriter() {}

    /** Writes them all, and returns lines for the TA's terminal: what to open, what to upload, and any warnings. */
    public static List<String> write(Path out, ClassResults results, LmsUploadOptions uploads) {
        Path gradebook = out.resolve("gradebook.csv");
        AtomicFileWriter.write(gradebook, CsvWriter.forSpreadsheet(columns(), results.grades()));
        Path index = writeIndex(out, results);
        List<String> lines = new ArrayList<>();
        lines.add("Class summary: " + TextFileReader.name(index));
        lines.add("Gradebook: " + TextFileReader.name(gradebook));
        if (results.lms() != LmsKind.CANVAS && uploads.canvasColumn() != null) {
            lines.add("Warning: the Canvas column is not used, since the submissions are not a Canvas export.");
        }
        if (results.lms() != LmsKind.MOODLE && uploads.worksheet() != null) {
            lines.add("Warning: the worksheet is not used, since the submissions are not a Moodle export.");
        }
        LmsUploadFile canvas =
                results.lms() == LmsKind.CANVAS ? CanvasUpload.of(results, uploads) : new LmsUploadFile();
        LmsUploadFile moodle =
                results.lms() == LmsKind.MOODLE ? MoodleUpload.of(results, uploads.worksheet()) : new LmsUploadFile();
        lines.addAll(save(out.resolve("canvas.csv"), canvas, "Canvas (Grades > Import)"));
        lines.addAll(save(out.resolve("moodle.csv"), moodle, "Moodle (Upload grading worksheet)"));
        if (moodle.csv() != null) {
            lines.add(
                    "Moodle skips a grade that changed after its worksheet was downloaded. So download a fresh worksheet"
                            + " and run again before each upload, and upload the grades before the feedback zip.");
        }
        return lines.stream()
                .map(line -> TerminalSafeText.safe(line).replace('\n', ' '))
                .toList();
    }

    /** Writes only the class page, and gives its path. */
    public static Path writeIndex(Path out, ClassResults results) {
        Path index = out.resolve("index.html");
        AtomicFileWriter.write(index, ClassIndexPage.of(results));
        return index;
    }

    private static List<String> save(Path file, LmsUploadFile upload, String where) {
        List<String> lines = new ArrayList<>(upload.warnings());
        String csv = upload.csv();
        if (csv != null) {
            AtomicFileWriter.write(file, csv);
            lines.add(0, "Upload to " + where + ": " + TextFileReader.name(file));
        } else {
            // An earlier run's may hold a grade that is no longer right.
            AtomicFileWriter.delete(file);
        }
        return lines;
    }

    private static Map<String, Function<FinalGrade, String>> columns() {
        Map<String, Function<FinalGrade, String>> columns = new LinkedHashMap<>();
        columns.put("id", grade -> grade.handin().isEmpty() ? grade.student().lmsId() : grade.handin());
        columns.put("name", grade -> grade.student().name());
        columns.put("student_number", grade -> grade.student().studentNumber());
        columns.put("email", grade -> grade.student().email());
        columns.put("status", grade -> Ids.of(grade.status().name()));
        columns.put("score", FinalGrade::scoreText);
        columns.put("max", grade -> PointsMath.text(grade.max()));
        for (RubricPart part : RubricPart.values()) {
            columns.put(Ids.of(part.name()), grade -> grade.points(part));
        }
        columns.put("late", grade -> grade.lateness().late() ? "yes" : "no");
        columns.put("earned", grade -> PointsMath.cell(grade.calculation().earned()));
        columns.put("group", FinalGrade::group);
        columns.put("days_late", grade -> Objects.toString(grade.lateness().days(), ""));
        columns.put(
                "flags",
                grade -> grade.flags().stream().map(flag -> flag.kind().id()).collect(Collectors.joining(" ")));
        columns.put("arithmetic", grade -> grade.award().arithmetic());
        columns.put("submission", grade -> grade.stamp().submission());
        columns.put("revision", grade -> grade.stamp().revision());
        return columns;
    }
}
