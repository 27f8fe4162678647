package playmark.grader.course.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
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
    private static final Map<LmsKind, String> WAYS_IN = Map.of(
            LmsKind.CANVAS,
            "Grades > Import",
            LmsKind.MOODLE,
            "Upload grading worksheet",
            LmsKind.BLACKBOARD,
            "Work Offline > Upload",
            LmsKind.BRIGHTSPACE,
            "Enter Grades > Import");

    private GradebookWriter() {}

    /** Writes them all, and returns lines for the TA's terminal: what to open, what to upload, and any warnings. */
    public static List<String> write(Path out, ClassResults results, LmsUploadOptions uploads) {
        Path gradebook = out.resolve("gradebook.csv");
        AtomicFileWriter.write(gradebook, CsvWriter.forSpreadsheet(columns(), results.grades()));
        Path index = writeIndex(out, results);
        List<String> lines = new ArrayList<>();
        lines.add("Class summary: " + TextFileReader.name(index));
        lines.add("Gradebook: " + TextFileReader.name(gradebook));
        if (!Set.of(LmsKind.CANVAS, LmsKind.BLACKBOARD, LmsKind.BRIGHTSPACE).contains(results.lms())
                && uploads.chosenColumn() != null) {
            lines.add(
                    "Warning: --column is not used, since the submissions are not from Canvas, Blackboard or Brightspace.");
        }
        if (results.lms() != LmsKind.MOODLE && uploads.worksheet() != null) {
            lines.add("Warning: the worksheet is not used, since the submissions are not a Moodle export.");
        }
        LmsUploadFile upload = switch (results.lms()) {
            case CANVAS -> CanvasUpload.of(results, uploads);
            case MOODLE -> MoodleUpload.of(results, uploads.worksheet());
            case BLACKBOARD -> UsernameUpload.forBlackboard(results, uploads);
            case BRIGHTSPACE -> UsernameUpload.forBrightspace(results, uploads);
            case GRADESCOPE, GIT, NONE -> new LmsUploadFile();
        };
        WAYS_IN.forEach((lms, way) -> lines.addAll(save(
                out.resolve(Ids.of(lms.name()) + ".csv"),
                lms == results.lms() ? upload : new LmsUploadFile(),
                lms.title() + " (" + way + ")")));
        if (results.lms() == LmsKind.MOODLE && upload.csv() != null) {
            lines.add(
                    "Moodle skips a grade that changed after its worksheet was downloaded. So download a fresh worksheet"
                            + " and run again before each upload, and upload the grades before the feedback zip.");
        }
        return lines.stream()
                .map(line -> TerminalSafeText.safe(line).replace('\n', ' '))
                .toList();
    }

    /** Writes only the class page and the table of its similar pairs, and gives the page's path. */
    public static Path writeIndex(Path out, ClassResults results) {
        AtomicFileWriter.write(
                out.resolve("similar.csv"),
                CsvWriter.forSpreadsheet(
                        List.of("first", "second", "evidence"),
                        results.similar().stream().map(pair -> List.of(pair.first(), pair.second(), pair.evidence()))));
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
        columns.put(
                "id",
                grade -> StringUtils.defaultString(StringUtils.firstNonEmpty(
                        grade.handin(), grade.student().lmsId(), grade.student().account())));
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
        columns.put("section", grade -> grade.student().section());
        columns.put("manual", grade -> grade.details().handPoints());
        return columns;
    }
}
