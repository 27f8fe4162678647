package playmark.grader.classrun;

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
import playmark.grader.award.Grade;
import playmark.grader.award.PolicyStep;
import playmark.grader.input.Format;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Student;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;
import playmark.grader.table.Csv;
import playmark.grader.table.Table;
import playmark.grader.term.Directory;

/**
 * The final grades of every run so far. A run's record is written as unfinished before its gradebooks are, and renamed
 * after them, so that no grade can be uploaded that is not on record, wherever the run is killed.
 */
final class Ledger {
    private static final Pattern NAME = Pattern.compile("grades-([0-9]{1,9})(-unfinished)?\\.csv");

    private final Path folder;
    private final List<Release> newestFirst;

    private record Release(
            int number,
            boolean finished,
            List<Released> grades,
            Directory<Released> byStudent,
            Map<String, List<Released>> byHandin) {
        static Release read(Path file, Matcher name) {
            Table table = Table.read(file, Format.KEY);
            table.rows().forEach(row -> Format.upTo(Released.FORMAT, row.cell(0), TextFile.name(file), row.number()));
            if (!table.header().cells().equals(Released.HEADER)) {
                throw table.header().problem("a record of grades has the header " + String.join(",", Released.HEADER));
            }
            List<Released> grades = table.rows().stream().map(Released::read).toList();
            var byStudent = new Directory<Released>();
            grades.forEach(grade -> byStudent.add(grade.student(), grade));
            return new Release(
                    Integer.parseInt(name.group(1)),
                    name.group(2) == null,
                    grades,
                    byStudent,
                    grades.stream().collect(Collectors.groupingBy(Released::handin)));
        }

        /** A submission's id stands in for a student who has no name, or a namesake. */
        Optional<Released> find(Student student, String handin) {
            return byStudent
                    .find(student)
                    .or(() -> byHandin.getOrDefault(handin, List.of()).stream()
                            .filter(grade -> grade.student().equals(student))
                            .findFirst());
        }
    }

    private Ledger(Path folder, List<Release> newestFirst) {
        this.folder = folder;
        this.newestFirst = newestFirst;
    }

    /** Refuses a damaged record, since without it a grade could fall or move unnoticed. */
    static Ledger read(Path folder) {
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
        return new Ledger(folder, releases);
    }

    /** A submission's grades in the last run, which may have been uploaded even if it did not finish. */
    List<Released> latestOf(String handin) {
        return newestFirst.isEmpty() ? List.of() : newestFirst.get(0).byHandin().getOrDefault(handin, List.of());
    }

    /** If the last run raised a submission's grade to a floor, the grade that set it. */
    Optional<Released> sourceOfFloor(String handin) {
        Predicate<Released> raised = grade -> grade.has(PolicyStep.Kind.FLOOR);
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
    Optional<Released> before(Grade grade) {
        return newestFirst.stream()
                .filter(Release::finished)
                .flatMap(release -> release.find(grade.student(), grade.handin()).stream())
                .findFirst();
    }

    /** Records the grades, unless they are those of the last run, around whatever makes them public. */
    void release(List<Grade> grades, Runnable publish) {
        List<Released> now = grades.stream().map(Released::of).toList();
        Release last = newestFirst.isEmpty() ? null : newestFirst.get(0);
        if (last != null && last.finished() && facts(last.grades()).equals(facts(now))) {
            publish.run();
            return;
        }
        String stem = String.format(Locale.ROOT, "grades-%03d", last == null ? 1 : last.number() + 1);
        Path unfinished = folder.resolve(stem + "-unfinished.csv");
        AtomicFile.write(
                unfinished,
                Csv.forSpreadsheet(
                        Stream.concat(Stream.of(Released.HEADER), now.stream().map(Released::cells))
                                .toList()));
        publish.run();
        try {
            Files.move(unfinished, folder.resolve(stem + ".csv"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new OutputException(unfinished, e);
        }
    }

    private static List<Released> facts(List<Released> grades) {
        return grades.stream().map(Released::withoutWords).toList();
    }
}
