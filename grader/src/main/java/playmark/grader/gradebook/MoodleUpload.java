package playmark.grader.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Grade;
import playmark.grader.gradebook.Worksheet.Participant;
import playmark.grader.intake.Student;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.table.Csv;
import playmark.grader.table.Line;
import playmark.stage.Ids;

/** The TA's worksheet with grades and comments filled in, and every other cell as it was. */
final class MoodleUpload {
    /** Starts our comments, so that a later run replaces them and leaves a person's alone. */
    private static final String SIGNATURE = "Playmark:";

    private final Upload upload = new Upload();
    private final ClassResults results;
    private final Worksheet worksheet;
    private final double maxScore;

    private MoodleUpload(ClassResults results, Worksheet worksheet) {
        this.results = results;
        this.worksheet = worksheet;
        this.maxScore = results.maxScore();
    }

    static Upload of(ClassResults results, @Nullable Worksheet worksheet) {
        if (worksheet != null) {
            return new MoodleUpload(results, worksheet).fill();
        }
        var none = new Upload();
        none.warn("Moodle imports only its own worksheet. In the assignment's settings, turn on the feedback type"
                + " 'Offline grading worksheet'. Then choose 'Download grading worksheet' above the submissions, and"
                + " run again with --worksheet FILE.");
        return none;
    }

    private Upload fill() {
        Map<String, List<Grade>> gradesById = match();
        if (gradesById.isEmpty()) {
            upload.warn("no submission is in the worksheet, so there is nothing to upload. Is it this assignment's?");
            return upload;
        }
        if (worksheet.maximum() != maxScore) {
            upload.warn("the worksheet's maximum grade is " + Points.text(worksheet.maximum()) + ", not "
                    + Points.text(maxScore) + ", so its grades are scaled.");
        }
        List<List<String>> lines =
                new ArrayList<>(List.of(cells(worksheet.table().header())));
        List<String> absent = new ArrayList<>();
        List<String> ambiguous = new ArrayList<>();
        for (Participant participant : worksheet.participants()) {
            List<Grade> grades = gradesById.getOrDefault(participant.id(), List.of());
            lines.add(grades.size() == 1 ? filled(participant.line(), grades.get(0)) : kept(participant.line()));
            if (grades.size() != 1) {
                (grades.isEmpty() ? absent : ambiguous).add(label(participant));
            }
        }
        upload.warnOfGraderErrors(results);
        upload.warn("left as they were, since more than one submission matches", ambiguous);
        upload.warn("left as they were, since the export has no submission from them", absent);
        upload.setCsv(Csv.of(lines, worksheet.columns().feedback().orElse(-1)));
        return upload;
    }

    private Map<String, List<Grade>> match() {
        var matching = new Matching(
                worksheet, results.grades().stream().map(Grade::student).toList());
        Map<String, List<Grade>> gradesById = new HashMap<>();
        List<String> missing = new ArrayList<>();
        List<String> renamed = new ArrayList<>();
        for (Grade grade : results.grades()) {
            Student student = grade.student();
            List<Participant> participants = matching.participantsOf(student);
            if (participants.isEmpty()) {
                missing.add(grade.name());
            }
            for (Participant participant : participants) {
                if (matching.isDoubtful(participant, student)) {
                    renamed.add(student.name() + " as " + participant.name());
                }
                gradesById
                        .computeIfAbsent(participant.id(), id -> new ArrayList<>())
                        .add(grade);
            }
        }
        upload.warn("not in the worksheet, so Moodle gets no grade for them", missing);
        upload.warn("matched by id though the names differ, so check these before you upload", renamed);
        return gradesById;
    }

    /** A grade that a spreadsheet gave another decimal mark gets the site's again, or Moodle would change it. */
    private List<String> kept(Line line) {
        List<String> cells = cells(line);
        int grade = worksheet.columns().grade();
        if (WorksheetColumns.isEnglish(worksheet.table()) && WorksheetColumns.isNumber(line.cell(grade))) {
            cells.set(grade, line.cell(grade).replace(",", worksheet.decimalMark()));
        }
        return cells;
    }

    private List<String> filled(Line line, Grade grade) {
        List<String> cells = cells(line);
        cells.set(worksheet.columns().grade(), grade.hasScore() ? grade(grade) : "");
        OptionalInt feedback = worksheet.columns().feedback();
        if (feedback.isPresent()) {
            String before = line.cell(feedback.getAsInt());
            if (before.isEmpty() || (before.startsWith(SIGNATURE) && before.matches(".*\\[automatic]"))) {
                cells.set(feedback.getAsInt(), grade.hasScore() ? comment(grade) : "");
            }
        }
        return cells;
    }

    /** Moodle skips a grade above the maximum, so rounding must not make one. */
    private String grade(Grade grade) {
        double maximum = worksheet.maximum();
        double scaled = maxScore == 0 ? 0 : Points.round(grade.score() * maximum / maxScore);
        double highest = Points.round(maximum) > maximum ? Points.round(maximum) - 0.01 : maximum;
        return number(Math.max(0, Math.min(scaled, highest)));
    }

    private String comment(Grade grade) {
        var detail = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (!grade.working().rules().isEmpty()) {
            // Moodle reads a comment as HTML.
            detail.add(grade.award().arithmetic().replace("&", "&amp;").replace("<", "&lt;"));
        } else if (grade.status() == Grade.Status.MISSING) {
            detail.add("nothing was handed in");
        } else if (grade.status() == Grade.Status.UNGRADABLE) {
            detail.add("the submission could not be graded");
        } else {
            for (Part part : Part.values()) {
                Double points = grade.parts().get(part);
                if (points != null) {
                    detail.add(Ids.of(part.name()) + " " + number(points));
                }
            }
        }
        return SIGNATURE + " " + number(grade.score()) + " / " + number(maxScore) + detail + " [automatic]";
    }

    private String number(double points) {
        return Points.text(points).replace(".", worksheet.decimalMark());
    }

    private List<String> cells(Line line) {
        return new ArrayList<>(IntStream.range(0, worksheet.table().width())
                .mapToObj(column -> column < line.cells().size() ? line.cells().get(column) : "")
                .toList());
    }

    private static String label(Participant participant) {
        return participant.name().isEmpty() ? "participant " + participant.id() : participant.name();
    }
}
