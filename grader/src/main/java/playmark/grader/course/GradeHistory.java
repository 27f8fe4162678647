package playmark.grader.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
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
    private final List<Release> newestFirst;

    private record Release(
            int number,
            boolean finished,
            List<RecordedGrade> grades,
            StudentIndex<RecordedGrade> byStudent,
            Map<String, List<RecordedGrade>> byHandin) {
        static Release read(Path file, Matcher name) {
            CsvTable table = CsvTable.read(file, FormatVersion.KEY);
            table.rows()
                    .forEach(row -> FormatVersion.upTo(
                            RecordedGrade.FORMAT, row.cell(0), TextFileReader.name(file), row.number()));
            if (!table.header().cells().equals(RecordedGrade.HEADER)) {
                throw table.header()
                        .problem("a record of grades has the header " + String.join(",", RecordedGrade.HEADER));
            }
            List<RecordedGrade> grades =
                    table.rows().stream().map(RecordedGrade::read).toList();
            var byStudent = new StudentIndex<RecordedGrade>();
            grades.forEach(grade -> byStudent.add(grade.student(), grade));
            return new Release(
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

    private GradeHistory(Path folder, List<Release> newestFirst) {
        this.folder = folder;
        this.newestFirst = newestFirst;
    }

    /** Refuses a damaged record, since without it a grade could fall or move unnoticed. */
    static GradeHistory read(Path folder) {
        List<Release> releases = new ArrayList<>();
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.toList()) {
                Matcher name = NAME.matcher(file.getFileName().toString());
                if (name.matches()) {
                    releases.add(Release.read(file, name));
                }
            }
        } catch (IOException e) {
            throw new OutputException(folder, e);
        }
        releases.sort(Comparator.comparingInt(Release::number).reversed());
        return new GradeHistory(folder, releases);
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

    /** What the last finished run to list this student gave them. */
    Optional<RecordedGrade> before(FinalGrade grade) {
        return newestFirst.stream()
                .filter(Release::finished)
                .flatMap(release -> release.find(grade.student(), grade.handin()).stream())
                .findFirst();
    }

    /** Records the grades, unless they are those of the last run, around whatever makes them public. */
    void release(List<FinalGrade> grades, Runnable publish) {
        List<RecordedGrade> now = grades.stream().map(RecordedGrade::of).toList();
        Release last = newestFirst.isEmpty() ? null : newestFirst.get(0);
        if (last != null && last.finished() && facts(last.grades()).equals(facts(now))) {
            publish.run();
            return;
        }
        String stem = String.format(Locale.ROOT, "grades-%03d", last == null ? 1 : last.number() + 1);
        Path unfinished = folder.resolve(stem + "-unfinished.csv");
        AtomicFileWriter.write(
                unfinished,
                CsvWriter.forSpreadsheet(Stream.concat(
                                Stream.of(RecordedGrade.HEADER), now.stream().map(RecordedGrade::cells))
                        .toList()));
        publish.run();
        try {
            Files.move(unfinished, folder.resolve(stem + ".csv"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new OutputException(unfinished, e);
        }
    }

    private static List<RecordedGrade> facts(List<RecordedGrade> grades) {
        return grades.stream().map(RecordedGrade::withoutWords).toList();
    }
}
