package playmark.grader.course;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.enrolment.StudentIndex;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.PolicyStep;

/**
 * The final grades of every run so far. A run's record is written as unfinished before its gradebooks are, and renamed
 * after them, so that no grade can be uploaded that is not on record, wherever the run is killed.
 */
final class GradeHistory {
    private static final Pattern NAME = Pattern.compile("grades-([0-9]{1,9})(-unfinished)?\\.csv");

    private final Path folder;
    private final List<RecordedRun> newestFirst;

    private record RecordedRun(
            int number,
            boolean finished,
            List<RecordedGrade> grades,
            StudentIndex<RecordedGrade> byStudent,
            Map<String, List<RecordedGrade>> byHandin) {
        static RecordedRun read(Path file, Matcher name) {
            List<RecordedGrade> grades = RecordedGrade.FILE.read(file).stream()
                    .map(RecordedGrade::read)
                    .toList();
            var byStudent = new StudentIndex<RecordedGrade>();
            grades.forEach(grade -> byStudent.add(grade.student(), grade));
            return new RecordedRun(
                    Integer.parseInt(name.group(1)),
                    name.group(2) == null,
                    grades,
                    byStudent,
                    grades.stream().collect(Collectors.groupingBy(RecordedGrade::handin)));
        }

        /** A submission's id stands in for a student who has no name, or a namesake. */
        Optional<RecordedGrade> find(StudentIdentity student, String handin) {
            return byStudent
                    .find(student)
                    .or(() -> byHandin.getOrDefault(handin, List.of()).stream()
                            .filter(grade -> grade.student().equals(student))
                            .findFirst());
        }
    }

    private GradeHistory(Path folder, List<RecordedRun> newestFirst) {
        this.folder = folder;
        this.newestFirst = newestFirst;
    }

    /** Refuses a damaged record, since without it a grade could fall or move unnoticed. */
    static GradeHistory read(Path folder) {
        List<RecordedRun> runs = new ArrayList<>();
        for (Path file : FileTreeReader.list(folder)) {
            Matcher name = NAME.matcher(file.getFileName().toString());
            if (name.matches()) {
                runs.add(RecordedRun.read(file, name));
            }
        }
        runs.sort(Comparator.comparingInt(RecordedRun::number).reversed());
        return new GradeHistory(folder, runs);
    }

    /** A submission's grades in the last run, which may have been uploaded even if it did not finish. */
    List<RecordedGrade> latestOf(String handin) {
        return newestFirst.isEmpty() ? List.of() : newestFirst.get(0).byHandin().getOrDefault(handin, List.of());
    }

    /** If the last run raised a submission's grade to a floor, the grade that set it. */
    Optional<RecordedGrade> sourceOfFloor(String handin) {
        Predicate<RecordedGrade> raised = grade -> grade.has(PolicyStep.Kind.FLOOR);
        return latestOf(handin).stream()
                .filter(raised)
                .findFirst()
                .flatMap(last -> newestFirst.stream()
                        .flatMap(release -> release.find(last.student(), handin).stream())
                        .filter(raised.negate())
                        .filter(grade -> grade.score() != null
                                && grade.stamp()
                                        .submission()
                                        .equals(last.stamp().submission()))
                        .findFirst());
    }

    /** Whether the last run spent anybody's slip days. */
    boolean spentSlipDays() {
        return newestFirst.stream()
                .limit(1)
                .flatMap(run -> run.grades().stream())
                .anyMatch(grade -> grade.has(PolicyStep.Kind.SLIP));
    }

    /** What the last finished run to list this student gave them. */
    Optional<RecordedGrade> before(FinalGrade grade) {
        return newestFirst.stream()
                .filter(RecordedRun::finished)
                .flatMap(release -> release.find(RecordedGrade.of(grade).student(), grade.handin()).stream())
                .findFirst();
    }

    /** Records the grades, unless they are those of the last run, around whatever makes them public. */
    void release(List<FinalGrade> grades, Runnable publish) {
        List<RecordedGrade> now = grades.stream().map(RecordedGrade::of).toList();
        RecordedRun last = newestFirst.isEmpty() ? null : newestFirst.get(0);
        if (last != null && last.finished() && facts(last.grades()).equals(facts(now))) {
            publish.run();
            return;
        }
        String stem = String.format(Locale.ROOT, "grades-%03d", last == null ? 1 : last.number() + 1);
        Path unfinished = folder.resolve(stem + "-unfinished.csv");
        RecordedGrade.FILE.write(unfinished, now.stream().map(RecordedGrade::cells));
        publish.run();
        AtomicFileWriter.move(unfinished, folder.resolve(stem + ".csv"));
    }

    private static List<RecordedGrade> facts(List<RecordedGrade> grades) {
        return grades.stream().map(RecordedGrade::withoutWords).toList();
    }
}
