package playmark.grader.course.policy;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.TypedNumberReader;
import playmark.grader.course.policy.CoursePolicy.Adjustment;
import playmark.grader.course.policy.CoursePolicy.Excusal;
import playmark.grader.course.policy.CoursePolicy.Patch;
import playmark.grader.course.policy.CoursePolicy.TypedMark;

/** Reads marks.csv, and adjustments.csv, patches.csv and excused.csv, whose rows must say why. */
final class AppealFilesReader {
    private AppealFilesReader() {}

    static List<Adjustment> adjustments(Path file) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,points,reason");
        int student = sheet.studentColumn();
        int points = sheet.column("points", "adjustment", "pts", "change", "delta");
        int reason = reasonColumn(sheet);
        if (sheet.find("points", "pts").isPresent()
                && sheet.find("adjustment", "change", "delta").isPresent()) {
            throw sheet.table().header().problem("two columns give points; keep only the one with the points to add");
        }
        return sheet.rows().stream()
                .map(line -> new Adjustment(
                        PolicyTable.placeOf(line),
                        PolicyTable.student(line, student),
                        points(line, points, "points"),
                        reason(line, reason),
                        sheet.forSubmission(line)))
                .toList();
    }

    /** A row with no points is one that is yet to be filled in. */
    static List<TypedMark> marks(Path file) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,item,points,comment");
        int student = sheet.studentColumn();
        int item = sheet.column("item", "criterion", "part");
        int points = sheet.column("points", "pts", "mark", "marks", "score");
        OptionalInt comment = sheet.find("comment", "comments", "feedback", "reason", "note", "notes");
        List<TypedMark> rows = new ArrayList<>();
        for (CsvRow line : sheet.rows()) {
            String words = PolicyTable.cell(line, comment);
            if (comment.equals(OptionalInt.of(points + 1)) && words.matches("[0-9]{1,2}")) {
                throw line.problem(
                        "the comment '" + words
                                + "' looks like the decimals of the points; put a number with a decimal comma in double quotes");
            }
            if (!line.cell(points).isEmpty()) {
                rows.add(new TypedMark(
                        PolicyTable.placeOf(line),
                        PolicyTable.student(line, student),
                        PolicyTable.filled(line, item, "item"),
                        points(line, points, "points"),
                        words,
                        sheet.forSubmission(line)));
            }
        }
        return rows;
    }

    static List<Excusal> excusals(Path file) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,reason");
        int student = sheet.studentColumn();
        int reason = reasonColumn(sheet);
        return sheet.rows().stream()
                .map(line -> new Excusal(
                        PolicyTable.placeOf(line), PolicyTable.student(line, student), reason(line, reason)))
                .toList();
    }

    static List<Patch> patches(Path file) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,path,penalty,reason");
        int student = sheet.studentColumn();
        int path = sheet.column("path", "patch", "patched copy", "folder", "file");
        int penalty = sheet.column("penalty", "penalty points", "deduction");
        int reason = reasonColumn(sheet);
        if (sheet.table().header().cell(penalty).contains("%")) {
            throw sheet.table().header().problem("the penalty must be in points, not a percentage");
        }
        List<Patch> rows = new ArrayList<>();
        for (CsvRow line : sheet.rows()) {
            double points = points(line, penalty, "penalty");
            if (points < 0) {
                throw line.problem("the penalty is taken off, so write '" + line.cell(penalty) + "' without its minus");
            }
            rows.add(new Patch(
                    PolicyTable.placeOf(line),
                    PolicyTable.student(line, student),
                    copy(file, line, path),
                    points,
                    reason(line, reason),
                    sheet.forSubmission(line)));
        }
        return rows;
    }

    private static Path copy(Path file, CsvRow line, int column) {
        String written = PolicyTable.filled(line, column, "path");
        try {
            Path copy = file.resolveSibling(written.replace('\\', '/')).normalize();
            if (!Files.exists(copy)) {
                throw line.problem("the patched copy " + TextFileReader.name(copy)
                        + " does not exist; a path starts from the policy folder");
            }
            if (file.toAbsolutePath()
                    .normalize()
                    .startsWith(copy.toAbsolutePath().normalize())) {
                throw line.problem("'" + written + "' holds the policy itself; name one student's patched copy");
            }
            return copy;
        } catch (InvalidPathException e) {
            throw line.problem("'" + written + "' is not a path: " + e.getReason());
        }
    }

    private static double points(CsvRow line, int column, String what) {
        String written = PolicyTable.filled(line, column, what).replaceFirst("(?i)(?<=[0-9]) ?(points?|pts?)$", "");
        return TypedNumberReader.read(written, "'" + what + "'", PolicyTable.placeOf(line));
    }

    private static int reasonColumn(PolicyTable sheet) {
        return sheet.reasonColumn().orElseGet(() -> sheet.column("reason"));
    }

    /** A reason with no letter is most likely the decimals of 2,5 in a file that commas separate. */
    private static String reason(CsvRow line, int column) {
        String reason = PolicyTable.filled(line, column, "reason");
        if (reason.codePoints().noneMatch(Character::isLetter)) {
            throw line.problem("the reason must be in words, but is '" + reason
                    + "'; put a number with a decimal comma in double quotes");
        }
        return reason;
    }
}
