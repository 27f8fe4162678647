package playmark.grader.course;

import static playmark.grader.course.ScriptedClass.BROKEN;
import static playmark.grader.course.ScriptedClass.LATE_RULE;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.result.PointsMath;

/** A Canvas class drawn from a seed, with the grades that its final inputs settle, worked out without the product. */
final class DrawnTerm {
    private static final List<String> SOURCES =
            List.of(RIGHT, RIGHT, WALKS, BROKEN, "class World {} // crashes the grader");

    /** One upload. Later ones have higher attachment ids. */
    record Version(int student, int attachment, String source, int daysLate) {
        String fileName() {
            return (char) ('a' + student) + "student" + (daysLate > 0 ? "_LATE_" : "_") + (101 + student) + "_"
                    + attachment + "_World.java";
        }

        String text() {
            return source + " " + attachment;
        }

        String name() {
            return "#"
                    + new ContentHash()
                            .add(Map.of("World.java", text()))
                            .add(Map.of())
                            .hex()
                            .substring(0, 8);
        }
    }

    /** A row of the policy, and the upload that staff had before them when they wrote it. */
    private record Ruling(int student, Version about) {}

    final int size;
    final List<Version> versions = new ArrayList<>();

    private final boolean paired;
    private final boolean lateRule;
    private final boolean missingIsZero;
    private final boolean voided;
    private final int excused;
    private final int extended;
    private final List<Ruling> times = new ArrayList<>();
    private final List<Ruling> adjustments = new ArrayList<>();
    private final List<Ruling> patches = new ArrayList<>();

    DrawnTerm(Random dice) {
        size = 3 + dice.nextInt(3);
        paired = dice.nextBoolean();
        lateRule = dice.nextInt(4) > 0;
        missingIsZero = dice.nextBoolean();
        voided = dice.nextBoolean();
        excused = dice.nextInt(3 * size);
        extended = dice.nextInt(2 * size);
        int uploads = 2 + dice.nextInt(2 * size);
        for (int i = 0; i < uploads; i++) {
            // The second half of the uploads come ever later.
            versions.add(new Version(
                    dice.nextInt(size),
                    9000 + i,
                    SOURCES.get(dice.nextInt(SOURCES.size())),
                    Math.max(0, i - uploads / 2)));
        }
        for (int student = 0; student < size; student++) {
            int who = student;
            List<Version> own = versions.stream()
                    .filter(version -> version.student() == who)
                    .toList();
            if (!own.isEmpty()) {
                Supplier<Ruling> row = () -> new Ruling(who, own.get(dice.nextInt(own.size())));
                if (dice.nextInt(3) > 0) {
                    times.add(row.get());
                }
                if (dice.nextInt(3) == 0) {
                    adjustments.add(row.get());
                }
                if (dice.nextInt(4) == 0
                        && patches.stream().noneMatch(other -> team(who).contains(other.student()))) {
                    patches.add(row.get());
                }
            }
        }
    }

    /** Each student's last upload among the first so many. */
    List<Version> exportAfter(int uploads) {
        Map<Integer, Version> last = new TreeMap<>();
        versions.subList(0, uploads).forEach(version -> last.put(version.student(), version));
        return new ArrayList<>(last.values());
    }

    /** Writes the rows of those who have work in the folder, and either the final settings or others. */
    void writePolicy(ScriptedClass term, List<Version> inFolder, boolean isFinal) {
        term.roster(size).policy("mended/World.java", RIGHT);
        term.policy(
                "policy.yaml",
                "format: 1\n" + (lateRule == isFinal ? LATE_RULE : "timeZone: UTC\ndeadline: 2026-03-08 23:59\n")
                        + (missingIsZero && isFinal ? "missing: zero\n" : "")
                        + (voided == isFinal ? "void: {status/line: Unclear.}\n" : ""));
        term.policy("groups.csv", "group,student\n" + (paired == isFinal ? "Pair,101\nPair,102\n" : ""));
        term.policy("excused.csv", "student,reason\n" + (excused < size ? (101 + excused) + ",Illness\n" : ""));
        term.policy("extensions.csv", "student,days\n" + (extended < size && isFinal ? (101 + extended) + ",1\n" : ""));
        term.policy(
                "timestamps.csv",
                "student,submitted,for_submission\n"
                        + rows(
                                times,
                                inFolder,
                                row -> String.format(
                                        "2026-03-%02d 12:%02d",
                                        8 + row.about().daysLate(), row.about().attachment() - 9000)));
        term.policy(
                "adjustments.csv",
                "student,points,reason,for_submission\n" + rows(adjustments, inFolder, row -> "-1,Style"));
        term.policy(
                "patches.csv",
                "student,path,penalty,reason,for_submission\n"
                        + rows(isFinal ? patches : List.of(), inFolder, row -> "mended,2,A typo"));
    }

    private static String rows(List<Ruling> table, List<Version> inFolder, Function<Ruling, String> cells) {
        return table.stream()
                .filter(row -> inFolder.stream().anyMatch(version -> version.student() == row.student()))
                .map(row -> (101 + row.student()) + "," + cells.apply(row) + ","
                        + row.about().name() + "\n")
                .collect(Collectors.joining());
    }

    private List<Integer> team(int student) {
        return paired && student < 2 ? List.of(0, 1) : List.of(student);
    }

    private Optional<Version> graded(int student) {
        return versions.stream()
                .filter(version -> team(student).contains(version.student()))
                .reduce((earlier, later) -> later);
    }

    /** Whether the policy would give most of the class 0, which stops a run. */
    boolean isRefused() {
        return missingIsZero
                && 2
                                * IntStream.range(0, size)
                                        .filter(student -> student != excused
                                                && graded(student).isEmpty())
                                        .count()
                        > size;
    }

    Map<String, String> settledGrades() {
        Map<String, String> grades = new TreeMap<>();
        IntStream.range(0, size)
                .forEach(student ->
                        gradeOf(student).ifPresent(grade -> grades.put(String.valueOf(101 + student), grade)));
        return grades;
    }

    private Optional<String> gradeOf(int student) {
        if (student == excused) {
            return Optional.of("EX");
        }
        if (graded(student).isEmpty()) {
            return Optional.of("0").filter(zero -> missingIsZero);
        }
        Version work = graded(student).get();
        boolean timed = times.stream().anyMatch(row -> row.about().equals(work));
        List<Ruling> adjusted =
                adjustments.stream().filter(row -> row.student() == student).toList();
        if (work.source().contains("crashes")
                || (lateRule && work.daysLate() > 0 && !timed)
                || adjusted.stream().anyMatch(row -> !row.about().equals(work))) {
            return Optional.empty();
        }
        int points = work.source().equals(BROKEN) ? 0 : work.source().equals(WALKS) && !voided ? 6 : 10;
        if (patches.stream().anyMatch(row -> row.about().equals(work))) {
            points = 10 - 2;
        }
        int days = lateRule ? Math.max(0, work.daysLate() - (student == extended ? 1 : 0)) : 0;
        return Optional.of(PointsMath.text(Math.max(0, points * (10 - days) / 10.0 - adjusted.size())));
    }
}
