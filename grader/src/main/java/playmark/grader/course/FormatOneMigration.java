package playmark.grader.course;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.InputException;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.PolicyStep;

/** Migrates a results folder of format 1, which kept no submissions, and kept floors only as final grades. */
final class FormatOneMigration {
    private final ResultsFolder results;
    private final GradeHistory history;
    private final List<String> ids;
    private final Set<String> onTime = new HashSet<>();

    FormatOneMigration(ResultsFolder results, GradeHistory history) {
        this.results = results;
        this.history = history;
        ids = results.ids().stream().filter(id -> !results.of(id).hasStored()).toList();
        Path gradebook = results.root().resolve("gradebook.csv");
        try {
            if (!ids.isEmpty()) {
                CsvTable table = CsvTable.read(gradebook, "id");
                table.rows().stream()
                        .collect(Collectors.groupingBy(
                                line -> line.cell(table.column("id")),
                                Collectors.mapping(line -> line.cell(table.column("late")), Collectors.toSet())))
                        .forEach((id, late) -> onTime.addAll(late.equals(Set.of("no")) ? List.of(id) : List.of()));
            }
        } catch (InputException deletedOrEdited) {
            // Then all count as late, which needs a time and so gives no wrong grade.
        }
    }

    /** What the record says of a submission. With no record, its id is its student's name or one of their identifiers. */
    StoredSubmission submission(String id) {
        List<RecordedGrade> grades = history.latestOf(id);
        List<StudentIdentity> members =
                grades.stream().map(RecordedGrade::student).toList();
        List<StudentIdentity> owners =
                members.stream().filter(student -> student.lmsId().equals(id)).toList();
        List<StudentIdentity> students =
                members.isEmpty() ? List.of(new StudentIdentity(id, "", "", "")) : owners.isEmpty() ? members : owners;
        return new StoredSubmission(
                new SubmissionRef(id, students, !onTime.contains(id), null, 0),
                grades.isEmpty() ? "" : grades.get(0).stamp().submission(),
                null);
    }

    void migrate() {
        for (String id : ids) {
            history.sourceOfFloor(id).ifPresent(grade -> {
                SubmissionFolder folder =
                        grade.has(PolicyStep.Kind.PATCH) ? results.of(id).patched() : results.of(id);
                folder.archived().stream()
                        .filter(old ->
                                old.stamp().revision().equals(grade.stamp().revision())
                                        && Objects.equals(
                                                grade.earned(), old.result().score()))
                        .reduce((older, newer) -> newer)
                        .ifPresent(folder::keepAsFloor);
            });
            results.of(id).store(submission(id));
        }
    }
}
