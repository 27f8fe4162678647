package playmark.grader.policy;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import playmark.grader.input.TextFile;
import playmark.grader.policy.Policy.Adjustment;
import playmark.grader.policy.Policy.Excusal;
import playmark.grader.policy.Policy.Patch;
import playmark.grader.table.Line;

/** Reads adjustments.csv, patches.csv and excused.csv. Every row must say why. */
final class AppealFiles {
    private AppealFiles() {}

    static List<Adjustment> adjustments(Path file) {
        Sheet sheet = Sheet.ofStudents(file, "student,points,reason");
        int student = sheet.studentColumn();
        int points = sheet.column("points", "adjustment", "pts", "change", "delta");
        int reason = reasonColumn(sheet);
        if (sheet.find("points", "pts").isPresent()
                && sheet.find("adjustment", "change", "delta").isPresent()) {
            throw sheet.table().header().problem("two columns give points; keep only the one with the points to add");
        }
        return sheet.rows().stream()
                .map(line -> new Adjustment(
                        Sheet.placeOf(line),
                        Sheet.student(line, student),
                        points(line, points, "points"),
                        reason(line, reason),
                        sheet.forSubmission(line)))
                .toList();
    }

    static List<Excusal> excusals(Path file) {
        Sheet sheet = Sheet.ofStudents(file, "student,reason");
        int student = sheet.studentColumn();
        int reason = reasonColumn(sheet);
        return sheet.rows().stream()
                .map(line -> new Excusal(Sheet.placeOf(line), Sheet.student(line, student), reason(line, reason)))
                .toList();
    }

    static List<Patch> patches(Path file) {
        Sheet sheet = Sheet.ofStudents(file, "student,path,penalty,reason");
        int student = sheet.studentColumn();
        int path = sheet.column("path", "patch", "patched copy", "folder", "file");
        int penalty = sheet.column("penalty", "penalty points", "deduction");
        int reason = reasonColumn(sheet);
        if (sheet.table().header().cell(penalty).contains("%")) {
            throw sheet.table().header().problem("the penalty must be in points, not a percentage");
        }
        List<Patch> rows = new ArrayList<>();
        for (Line line : sheet.rows()) {
            double points = points(line, penalty, "penalty");
            if (points < 0) {
                throw line.problem("the penalty is taken off, so write '" + line.cell(penalty) + "' without its minus");
            }
            rows.add(new Patch(
                    Sheet.placeOf(line),
                    Sheet.student(line, student),
                    copy(file, line, path),
                    points,
                    reason(line, reason),
                    sheet.forSubmission(line)));
        }
        return Sheet.oncePerStudent(
                rows, Patch::place, Patch::student, row -> List.of(row.path(), row.penalty()), "has another patch");
    }

    private static Path copy(Path file, Line line, int column) {
        String written = Sheet.filled(line, column, "path");
        try {
            Path copy = file.resolveSibling(written.replace('\\', '/')).normalize();
            if (!Files.exists(copy)) {
                throw line.problem("the patched copy " + TextFile.name(copy)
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

    private static double points(Line line, int column, String what) {
        String written = Sheet.filled(line, column, what).replaceFirst("(?i)(?<=[0-9]) ?(points?|pts?)$", "");
        return Numbers.read(written, "'" + what + "'", Sheet.placeOf(line));
    }

    private static int reasonColumn(Sheet sheet) {
        return sheet.reasonColumn().orElseGet(() -> sheet.column("reason"));
    }

    /** A reason with no letter is most likely the decimals of 2,5 in a file that commas separate. */
    private static String reason(Line line, int column) {
        String reason = Sheet.filled(line, column, "reason");
        if (reason.codePoints().noneMatch(Character::isLetter)) {
            throw line.problem("the reason must be in words, but is '" + reason
                    + "'; put a number with a decimal comma in double quotes");
        }
        return reason;
    }
}
