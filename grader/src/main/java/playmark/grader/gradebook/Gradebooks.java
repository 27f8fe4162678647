package playmark.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import playmark.grader.award.Grade;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Lms;
import playmark.grader.intake.Student;
import playmark.grader.output.AtomicFile;
import playmark.grader.report.PlainText;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.table.Csv;
import playmark.stage.Ids;

/** Writes the files at the top of a results folder. */
public final class Gradebooks {
    private Gradebooks() {}

    /** Writes them all, and returns lines for the TA's terminal: what to open, what to upload, and any warnings. */
    public static List<String> write(Path out, ClassResults results, Uploads uploads) {
        Path gradebook = out.resolve("gradebook.csv");
        Path index = out.resolve("index.html");
        AtomicFile.write(gradebook, gradebook(results));
        AtomicFile.write(index, IndexPage.of(results));
        List<String> lines = new ArrayList<>();
        lines.add("Class summary: " + TextFile.name(index));
        lines.add("Gradebook: " + TextFile.name(gradebook));
        if (results.lms() != Lms.CANVAS && uploads.canvasColumn() != null) {
            lines.add("Warning: the Canvas column is not used, since the submissions are not a Canvas export.");
        }
        if (results.lms() != Lms.MOODLE && uploads.worksheet() != null) {
            lines.add("Warning: the worksheet is not used, since the submissions are not a Moodle export.");
        }
        Upload canvas = results.lms() == Lms.CANVAS ? CanvasUpload.of(results, uploads) : new Upload();
        Upload moodle = results.lms() == Lms.MOODLE ? MoodleUpload.of(results, uploads.worksheet()) : new Upload();
        lines.addAll(save(out.resolve("canvas.csv"), canvas, "Canvas (Grades > Import)"));
        lines.addAll(save(out.resolve("moodle.csv"), moodle, "Moodle (Upload grading worksheet)"));
        if (moodle.csv() != null) {
            lines.add(
                    "Moodle skips a grade that changed after its worksheet was downloaded. So download a fresh worksheet"
                            + " and run again before each upload, and upload the grades before the feedback zip.");
        }
        return lines.stream()
                .map(line -> PlainText.safe(line).replace('\n', ' '))
                .toList();
    }

    private static List<String> save(Path file, Upload upload, String where) {
        List<String> lines = new ArrayList<>(upload.warnings());
        String csv = upload.csv();
        if (csv != null) {
            AtomicFile.write(file, csv);
            lines.add(0, "Upload to " + where + ": " + TextFile.name(file));
        } else {
            // An earlier run's may hold a grade that is no longer right.
            AtomicFile.delete(file);
        }
        return lines;
    }

    private static String gradebook(ClassResults results) {
        List<String> header =
                new ArrayList<>(List.of("id", "name", "student_number", "email", "status", "score", "max"));
        for (Part part : Part.values()) {
            header.add(Ids.of(part.name()));
        }
        header.addAll(List.of("late", "earned", "group", "days_late", "flags", "arithmetic", "submission", "revision"));
        List<List<String>> lines = new ArrayList<>(List.of(header));
        results.grades().forEach(grade -> lines.add(line(grade)));
        return Csv.forSpreadsheet(lines);
    }

    private static List<String> line(Grade grade) {
        Student student = grade.student();
        List<String> cells = new ArrayList<>(List.of(
                grade.handin().isEmpty() ? student.lmsId() : grade.handin(),
                student.name(),
                student.studentNumber(),
                student.email(),
                Ids.of(grade.status().name()),
                grade.scoreText(),
                Points.text(grade.max())));
        for (Part part : Part.values()) {
            cells.add(grade.points(part));
        }
        Double earned = grade.working().earned();
        cells.addAll(List.of(
                grade.lateness().late() ? "yes" : "no",
                earned == null ? "" : Points.text(earned),
                grade.group(),
                Objects.toString(grade.lateness().days(), ""),
                grade.flags().stream().map(flag -> flag.kind().id()).collect(Collectors.joining(" ")),
                grade.award().arithmetic(),
                grade.stamp().submission(),
                grade.stamp().revision()));
        return cells;
    }
}
