package playmark.grader.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.enrolment.GradingPlan;
import playmark.grader.course.gradebook.ClassResults;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.policy.CoursePolicy;

/** Writes the tables from which staff fill in a policy: this assignment's wanted times, and the next one's slip days. */
record FollowUpTables(Path results, GradingPlan plan) {
    private static final String SLIP_DAYS = "slip-days.csv";

    /** Refuses a policy that counts this assignment's own slip days among the earlier ones. */
    static void refuseSpendingTwice(Path results, CoursePolicy policy, GradeHistory history) {
        Path written = results.resolve(SLIP_DAYS);
        if (!policy.slipDays().isEmpty() && history.spentSlipDays() && Files.exists(written)) {
            FileLine place = policy.slipDays().get(0).place();
            if (TextFileReader.read(written).equals(TextFileReader.read(Path.of(place.file())))) {
                throw place.problem(
                        "this is the table that this assignment's own run wrote, so its days would be spent twice. It is for the next assignment's policy");
            }
        }
    }

    Optional<Path> writeWantedTimes() {
        return write(
                "timestamps-wanted.csv",
                List.of("student", "submitted", "for_submission", "name"),
                plan.wantedTimes().stream()
                        .map(row -> List.of(row.student(), "", row.forSubmission(), row.name()))
                        .toList());
    }

    /** Gives what to tell the TA. */
    List<String> writeSlipDays(ClassResults all) {
        List<GradingPlan.SlipDayRow> rows = plan.policy().settings().slipDays() == 0 ? List.of() : plan.slipDays();
        List<String> advice = new ArrayList<>();
        write(
                        SLIP_DAYS,
                        List.of("student", "used"),
                        rows.stream()
                                .map(row -> List.of(row.student(), Long.toString(row.used())))
                                .toList())
                .ifPresent(file -> advice.add("Slip days: copy " + TextFileReader.name(file)
                        + " into the next assignment's policy folder"
                        + (all.rows().stream().anyMatch(GradebookRow::isHeld) ? ", once nobody is held." : ".")));
        if (!rows.isEmpty() && plan.policy().slipDays().isEmpty()) {
            advice.add("The policy has no " + SLIP_DAYS + ", so everybody starts with all their slip days.");
        }
        List<String> unknown = rows.stream()
                .filter(row -> !row.known())
                .map(GradingPlan.SlipDayRow::student)
                .toList();
        if (!unknown.isEmpty()) {
            advice.add("Warning: these rows of slip-days.csv name nobody in the export, and are only passed on: "
                    + Phrases.list(unknown, 10));
        }
        return advice;
    }

    private Optional<Path> write(String name, List<String> header, List<List<String>> rows) {
        Path file = results.resolve(name);
        if (rows.isEmpty()) {
            AtomicFileWriter.delete(file);
            return Optional.empty();
        }
        AtomicFileWriter.write(file, CsvWriter.forSpreadsheet(header, rows.stream()));
        return Optional.of(file);
    }
}
