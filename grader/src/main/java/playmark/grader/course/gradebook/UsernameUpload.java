package playmark.grader.course.gradebook;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.policy.LmsColumn;

/** The files that Blackboard and Brightspace import. Each finds a student by username, and Brightspace also by number. */
final class UsernameUpload {
    private UsernameUpload() {}

    static LmsUploadFile forBlackboard(ClassResults results, LmsUploadOptions uploads) {
        var upload = new LmsUploadFile();
        UploadColumn.of(results, uploads, upload).ifPresent(column -> {
            List<FinalGrade> grades = addressed(results, StudentIdentity::account, "username", upload);
            if (!grades.isEmpty()) {
                column.complete(
                        upload,
                        CsvWriter.allQuoted(rows(
                                List.of("Username", column.heading()),
                                grades,
                                grade -> List.of(grade.student().account(), column.cellOf(grade)))),
                        results.lms());
                if (column.known().isEmpty()) {
                    upload.warn(
                            "Blackboard will make '" + column.name()
                                    + "' a new text column, which totals leave out. Save the Grade Center's download as roster.csv, or give --column a heading with its |id.");
                }
            }
        });
        return upload;
    }

    /** The # before each id, and at each row's end, is how Brightspace's own exports keep them text. */
    static LmsUploadFile forBrightspace(ClassResults results, LmsUploadOptions uploads) {
        var upload = new LmsUploadFile();
        boolean byNumber = results.grades().stream()
                .map(FinalGrade::student)
                .allMatch(student ->
                        student.account().isEmpty() || !student.studentNumber().isEmpty());
        Function<StudentIdentity, String> key = byNumber ? StudentIdentity::studentNumber : StudentIdentity::account;
        UploadColumn.of(results, uploads, upload).ifPresent(column -> {
            List<FinalGrade> grades = addressed(results, key, "OrgDefinedId or Username", upload);
            List<String> header = List.of(
                    byNumber ? "OrgDefinedId" : "Username",
                    column.known().map(LmsColumn::title).orElse(column.name()) + " Points Grade",
                    "End-of-Line Indicator");
            if (!grades.isEmpty()) {
                column.complete(
                        upload,
                        CsvWriter.of(rows(
                                header,
                                grades,
                                grade -> List.of("#" + key.apply(grade.student()), column.cellOf(grade), "#"))),
                        results.lms());
            }
        });
        return upload;
    }

    /** The settled grades of those who have a key of their own. Neither LMS is known to leave an empty cell alone. */
    private static List<FinalGrade> addressed(
            ClassResults results, Function<StudentIdentity, String> key, String keyName, LmsUploadFile upload) {
        Predicate<FinalGrade> known =
                results.hasOwn(student -> key.apply(student).toLowerCase(Locale.ROOT));
        List<FinalGrade> settled =
                results.grades().stream().filter(FinalGrade::hasScore).toList();
        upload.warnOfGraderErrors(results);
        upload.warn(
                "left out of the upload, since roster.csv gives them no " + keyName + " of their own",
                settled.stream().filter(known.negate()).map(FinalGrade::who).toList());
        return settled.stream().filter(known).toList();
    }

    private static List<List<String>> rows(
            List<String> header, List<FinalGrade> grades, Function<FinalGrade, List<String>> cells) {
        return Stream.concat(Stream.of(header), grades.stream().map(cells)).toList();
    }
}
