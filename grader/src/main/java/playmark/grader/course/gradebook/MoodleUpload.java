package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.gradebook.MoodleWorksheet.Participant;
import playmark.stage.Ids;

/** The rows of the TA's worksheet that have a grade, with that and a comment filled in, and every other cell as it was. */
final class MoodleUpload {
    /** Starts our comments, so that a later run replaces them and leaves a person's alone. */
    private static final String SIGNATURE = "Playmark:";

    /** Some releases of the importer skip a 0. Moodle keeps five decimals, so it stores this as 0. */
    private static final String ZERO = "0.000001";

    private final LmsUploadFile upload = new LmsUploadFile();
    private final ClassResults results;
    private final MoodleWorksheet worksheet;
    private final double maxScore;

    private MoodleUpload(ClassResults results, MoodleWorksheet worksheet) {
        this.results = results;
        this.worksheet = worksheet;
        this.maxScore = results.maxScore();
    }

    static LmsUploadFile of(ClassResults results, @Nullable MoodleWorksheet worksheet) {
        if (worksheet != null) {
            return new MoodleUpload(results, worksheet).fill();
        }
        var none = new LmsUploadFile();
        none.warn("Moodle imports only its own worksheet. In the assignment's settings, turn on the feedback type"
                + " 'Offline grading worksheet'. Then choose 'Download grading worksheet' above the submissions, and"
                + " run again with --worksheet FILE. There is no feedback zip without it either. Moodle offers no"
                + " worksheet while a rubric or marking guide is active: then enter the grades from gradebook.csv.");
        return none;
    }

    private LmsUploadFile fill() {
        Map<String, List<FinalGrade>> gradesById = match();
        if (gradesById.isEmpty()) {
            upload.warn("no submission is in the worksheet, so there is nothing to upload. Is it this assignment's?");
            return upload;
        }
        if (worksheet.maximum() != maxScore) {
            upload.scaled(maxScore, worksheet.maximum());
        }
        List<List<String>> lines =
                new ArrayList<>(List.of(cells(worksheet.table().header())));
        List<String> ambiguous = new ArrayList<>();
        for (Participant participant : worksheet.participants()) {
            List<FinalGrade> grades = gradesById.getOrDefault(participant.id(), List.of());
            if (grades.size() > 1) {
                ambiguous.add(label(participant));
            } else {
                grades.stream()
                        .filter(FinalGrade::hasScore)
                        .forEach(grade -> lines.add(filled(participant.line(), grade)));
            }
        }
        upload.warnOfGraderErrors(results);
        upload.warn("left out, since more than one submission matches", ambiguous);
        if (lines.size() > 1) {
            upload.setCsv(CsvWriter.of(lines, worksheet.columns().feedback().orElse(-1)));
        }
        return upload;
    }

    private Map<String, List<FinalGrade>> match() {
        var matching = new WorksheetMatcher(
                worksheet, results.grades().stream().map(FinalGrade::student).toList());
        Map<String, List<FinalGrade>> gradesById = new HashMap<>();
        List<String> missing = new ArrayList<>();

        for (FinalGrade grade : results.grades()) {
            StudentIdentity student = grade.student();
            List<Participant> participants = matching.participantsOf(student);
            if (participants.isEmpty() && grade.hasScore()) {
                missing.add(grade.name());
            }
            for (Participant participant : participants) {

                gradesById
                        .computeIfAbsent(participant.id(), id -> new ArrayList<>())
                        .add(grade);
            }
        }
        upload.warn("not in the worksheet by id and name, so Moodle gets no grade for them", missing);

        return gradesById;
    }

    private List<String> filled(CsvRow line, FinalGrade grade) {
        List<String> cells = cells(line);
        cells.set(worksheet.columns().grade(), grade(grade));
        OptionalInt feedback = worksheet.columns().feedback();
        if (feedback.isPresent()) {
            String before = line.cell(feedback.getAsInt());
            if (before.isEmpty() || (before.startsWith(SIGNATURE) && before.matches(".*\\[automatic]"))) {
                cells.set(feedback.getAsInt(), comment(grade));
            }
        }
        return cells;
    }

    /** Moodle skips a grade above the maximum, so rounding must not make one. */
    private String grade(FinalGrade grade) {
        double maximum = worksheet.maximum();
        double scaled = PointsMath.scaled(grade.score(), maxScore, maximum);
        double highest = PointsMath.round(maximum) > maximum ? PointsMath.round(maximum) - 0.01 : maximum;
        return scaled == 0 ? ZERO.replace(".", worksheet.decimalMark()) : number(Math.min(scaled, highest));
    }

    private String comment(FinalGrade grade) {
        var detail = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (grade.calculation().steps().size() > 1) {
            // Moodle reads a comment as HTML.
            detail.add(grade.award().arithmetic().replace("&", "&amp;").replace("<", "&lt;"));
        } else if (grade.status() == FinalGrade.Status.MISSING) {
            detail.add("nothing was handed in");
        } else if (grade.status() == FinalGrade.Status.UNGRADABLE) {
            detail.add("the submission could not be graded");
        } else {
            for (RubricPart part : RubricPart.values()) {
                Double points = grade.parts().get(part);
                if (points != null) {
                    detail.add(Ids.of(part.name()) + " " + number(points));
                }
            }
        }
        return SIGNATURE + " " + number(grade.score()) + " / " + number(maxScore) + detail + " [automatic]";
    }

    private String number(double points) {
        return PointsMath.text(points).replace(".", worksheet.decimalMark());
    }

    private List<String> cells(CsvRow line) {
        return new ArrayList<>(IntStream.range(0, worksheet.table().width())
                .mapToObj(column -> column < line.cells().size() ? line.cells().get(column) : "")
                .toList());
    }

    private static String label(Participant participant) {
        return participant.name().isEmpty() ? "participant " + participant.id() : participant.name();
    }
}
