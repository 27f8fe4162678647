package playmark.grader.course.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.TypedNumberReader;
import playmark.grader.course.policy.CoursePolicy.Extension;
import playmark.grader.course.policy.CoursePolicy.RecordedCommit;
import playmark.grader.course.policy.CoursePolicy.SlipDaysUsed;
import playmark.grader.course.policy.CoursePolicy.Timestamp;

/** Reads timestamps.csv, which may be Moodle's grading worksheet, extensions.csv, slip-days.csv and commits.csv. */
public final class LatenessFilesReader {
    private static final String MOODLE_TIME = "Last modified (submission)";
    private static final Pattern MOODLE_EXTENSION =
            Pattern.compile("(?i)Extension granted until:? *(.+?)(?= - |\\R|$)");
    static final int MOST_DAYS = 366;
    private static final Pattern SPILT =
            Pattern.compile("(?i)[0-9]+([:.][0-9]+)*+( ?[ap]\\.?m\\.?)?( ?[-+][0-9:]+| ?[A-Z]{1,3}T| ?UTC|Z)?");

    private LatenessFilesReader() {}

    static List<Timestamp> timestamps(Path file, DateTimeReader dates) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,submitted");
        int student = sheet.studentColumn();
        int time = sheet.column(
                "submitted",
                "submitted at",
                "submitted on",
                "submission time",
                "submission date",
                MOODLE_TIME,
                "timestamp",
                "date",
                "time");

        // Moodle lists everybody, and the file of wanted times may be only half filled in.
        boolean mayBeBlank = sheet.find(MOODLE_TIME, "for_submission").isPresent();
        List<Timestamp> rows = new ArrayList<>();
        for (CsvRow line : sheet.rows()) {
            if (!mayBeBlank || !line.cell(time).matches("-?")) {
                FileLine place = PolicyTable.placeOf(line);
                rows.add(new Timestamp(
                        place,
                        PolicyTable.student(line, student),
                        dates.submitted(
                                withTime(sheet, line, time, PolicyTable.filled(line, time, "time of submission")),
                                place),
                        sheet.find(MOODLE_TIME).isEmpty()
                                ? Optional.empty()
                                : moodleDeadline(sheet.table(), line).map(own -> dates.deadline(own, place)),
                        sheet.forSubmission(line)));
            }
        }
        return rows;
    }

    /** A student's own deadline as an English Moodle worksheet words it: an extension, or else an override. */
    public static Optional<String> moodleDeadline(CsvTable worksheet, CsvRow row) {
        Matcher extension = MOODLE_EXTENSION.matcher(PolicyTable.cell(row, worksheet.find("Status")));
        return Optional.of(extension.find() ? extension.group(1) : PolicyTable.cell(row, worksheet.find("Due date")))
                .filter(date -> !date.matches("-?"));
    }

    static List<Extension> extensions(Path file, DateTimeReader dates) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,deadline,reason");
        int student = sheet.studentColumn();
        OptionalInt deadline =
                sheet.find("deadline", "new deadline", "extended deadline", "new due date", "due date", "due", "until");
        OptionalInt days = sheet.find("days", "extra days", "extension days");
        OptionalInt reason = sheet.reasonColumn();
        if (deadline.isEmpty() && days.isEmpty()) {
            throw sheet.table().header().problem("the header has no column 'deadline' or 'days'");
        }
        if (sheet.find("deadline", "due date", "due").isPresent()
                && sheet.find("new deadline", "extended deadline", "new due date", "until")
                        .isPresent()) {
            throw sheet.table().header().problem("two columns give a deadline; keep only the student's own");
        }
        List<Extension> rows = new ArrayList<>();
        for (CsvRow line : sheet.rows()) {
            String date = PolicyTable.cell(line, deadline);
            String more = PolicyTable.cell(line, days);
            String why = PolicyTable.cell(line, reason);
            if (date.isEmpty() == more.isEmpty()) {
                throw line.problem(
                        "an extension needs a deadline or a number of days" + (date.isEmpty() ? "" : ", not both"));
            }
            // Without quotes, "8 March 2026, 17:00" and "1,5" spill into the next cell, and what is left reads well.
            int spill = (date.isEmpty() ? days : deadline).orElseThrow() + 1;
            if (reason.equals(OptionalInt.of(spill)) && SPILT.matcher(why).matches()) {
                throw line.problem("the reason '" + why + "' looks like the end of the cell before it; put a value that"
                        + " holds a comma in double quotes");
            }
            FileLine place = PolicyTable.placeOf(line);
            rows.add(new Extension(
                    place,
                    PolicyTable.student(line, student),
                    date.isEmpty()
                            ? Optional.empty()
                            : Optional.of(dates.deadline(withTime(sheet, line, spill - 1, date), place)),
                    more.isEmpty() ? 0 : days(more, "days", "; for part of a day, give a deadline", place),
                    why));
        }
        return rows;
    }

    /** Adds the time of day, and then the zone, where they have columns of their own. */
    private static String withTime(PolicyTable sheet, CsvRow line, int dateColumn, String date) {
        OptionalInt time = sheet.find("time", "time of day", "due time");
        String clock = time.equals(OptionalInt.of(dateColumn)) ? "" : PolicyTable.cell(line, time);
        return String.join(" ", date, clock, PolicyTable.cell(line, sheet.find("time zone", "zone", "tz")))
                .strip();
    }

    private static int days(String written, String column, String advice, FileLine place) {
        double days = TypedNumberReader.read(written.replaceFirst("(?i) ?days?$", ""), "'" + column + "'", place);
        if (days < 0 || days > MOST_DAYS || days != Math.rint(days)) {
            throw place.problem("'" + column + "' must be a whole number from 0 to " + MOST_DAYS + ", but is '"
                    + written + "'" + advice);
        }
        return (int) days;
    }

    static List<SlipDaysUsed> slipDays(Path file) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,used");
        int student = sheet.studentColumn();
        int used = sheet.column("used", "days used", "slip days used", "spent");
        return sheet.rows().stream()
                .map(line -> new SlipDaysUsed(
                        PolicyTable.placeOf(line),
                        PolicyTable.student(line, student),
                        days(
                                PolicyTable.filled(line, used, "number of days used"),
                                "used",
                                "",
                                PolicyTable.placeOf(line))))
                .toList();
    }

    static List<RecordedCommit> commits(Path file, DateTimeReader dates) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "student,commit,pushed");
        int student = sheet.studentColumn();
        int commit = sheet.column("commit", "commit id", "commit hash", "sha", "hash");
        OptionalInt pushed = sheet.find("pushed", "pushed at", "push time", "submitted", "timestamp", "date", "time");
        List<RecordedCommit> rows = new ArrayList<>();
        for (CsvRow line : sheet.rows()) {
            String id = PolicyTable.folded(PolicyTable.filled(line, commit, "commit"))
                    .replaceFirst("^[#']", "");
            if (!id.matches("[0-9a-f]{7,40}")) {
                throw line.problem("a commit is 7 to 40 digits of its id, but this is '" + line.cell(commit)
                        + "'. A # before it keeps a spreadsheet from making it a number");
            }
            FileLine place = PolicyTable.placeOf(line);
            rows.add(new RecordedCommit(
                    place,
                    PolicyTable.student(line, student),
                    id,
                    Optional.of(PolicyTable.cell(line, pushed))
                            .filter(time -> !time.isEmpty())
                            .map(time -> dates.submitted(withTime(sheet, line, pushed.orElseThrow(), time), place))));
        }
        return rows;
    }
}
