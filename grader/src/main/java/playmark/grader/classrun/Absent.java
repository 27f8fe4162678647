package playmark.grader.classrun;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.award.Working;
import playmark.grader.gradebook.Row;
import playmark.grader.input.InputException;
import playmark.grader.intake.Export;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Student;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.result.Stamped;
import playmark.grader.table.Table;
import playmark.grader.term.Directory;
import playmark.grader.term.Member;
import playmark.grader.term.Term;

/**
 * The submissions that were graded earlier, and that this export lacks. None of their students is missing.
 *
 * @param kept those whose recorded grades stand
 * @param leftOut the ids of those with no grade on record, as after a run that was stopped
 * @param missing those on the roster who have never handed in
 */
record Absent(List<Row> kept, List<String> leftOut, List<Member> missing) {
    static Absent from(Export export, Term term, ResultsFolder results, Ledger ledger, double max) {
        Set<String> exported = export.handins().stream().map(Handin::id).collect(Collectors.toSet());
        Map<String, List<Released>> gone = new LinkedHashMap<>();
        results.ids().stream().filter(id -> !exported.contains(id)).forEach(id -> gone.put(id, new ArrayList<>()));
        if (gone.isEmpty()) {
            return new Absent(List.of(), List.of(), term.missing());
        }
        var present = new Directory<Member>();
        term.teams().forEach(team -> team.members().forEach(member -> present.add(member.student(), member)));
        var earlier = new Directory<String>();
        for (Released grade : ledger.latest()) {
            List<Released> team = gone.get(grade.handin());
            if (team != null && present.find(grade.student()).isEmpty()) {
                team.add(grade);
                earlier.add(grade.student(), grade.handin());
            }
        }
        Map<List<String>, Circumstances> known = circumstances(results.root().resolve("gradebook.csv"));
        List<Row> kept = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        gone.forEach((id, grades) -> {
            if (grades.isEmpty()) {
                leftOut.add(id);
                // An id is its student's name or one of their identifiers.
                earlier.add(new Student(id, "", "", ""), id);
            } else {
                kept.add(row(grades, results.of(id), known, max));
            }
        });
        return new Absent(
                kept,
                leftOut,
                term.missing().stream()
                        .filter(member -> earlier.find(member.student()).isEmpty())
                        .toList());
    }

    Set<String> ids() {
        return Stream.concat(kept.stream().map(row -> row.handin().id()), leftOut.stream())
                .collect(Collectors.toSet());
    }

    private static Row row(
            List<Released> team, SubmissionFolder folder, Map<List<String>, Circumstances> known, double max) {
        Released first = team.get(0);
        Optional<Result> result =
                (first.isPatched() ? folder.patched() : folder).current().map(Stamped::result);
        List<Grade> grades = team.stream()
                .map(one -> grade(
                        one,
                        result,
                        known.getOrDefault(List.of(one.handin(), one.student().name()), UNKNOWN),
                        max))
                .toList();
        var handin =
                new Handin(first.handin(), team.stream().map(Released::student).toList(), false, null);
        return result.map(found -> Row.of(handin, found, losesBehaviour(found), grades, first.isPatched()))
                .orElseGet(() -> new Row(
                        handin,
                        Result.Status.valueOf(grades.get(0).status().name()),
                        grades,
                        List.of(),
                        "",
                        first.isPatched()));
    }

    /** A result does not hold the coverage, so a loss on tests is taken for an echo wherever it can be one. */
    private static boolean losesBehaviour(Result result) {
        return result.checksOf(Part.BEHAVIOUR).stream().anyMatch(check -> check.status() == Check.Status.FAILED);
    }

    private static Grade grade(Released released, Optional<Result> result, Circumstances known, double max) {
        List<Flag> flags = new ArrayList<>();
        result.flatMap(found -> Awarding.ungradable(found, released.isPatched()))
                .ifPresent(flags::add);
        flags.add(new Flag(
                Flag.Kind.NOT_IN_EXPORT,
                released.grade() + ", under revision " + released.stamp().revision()));
        Grade.Status scored = released.is(Grade.Status.UNGRADABLE) ? Grade.Status.UNGRADABLE : Grade.Status.GRADED;
        return new Grade(
                released.student(),
                released.handin(),
                known.group(),
                released.score() == null ? Grade.Status.GRADER_ERROR : scored,
                released.stamp(),
                result.map(Awarding::parts).orElse(Map.of()),
                result.map(Result::maxScore).orElse(max),
                new Working(released.earned(), released.score(), List.of(released.arithmetic()), released.rules()),
                known.lateness(),
                List.copyOf(flags));
    }

    /** What the gradebook says of a student and the record does not. No points depend on it. */
    private record Circumstances(String group, Grade.Lateness lateness) {}

    private static final Circumstances UNKNOWN = new Circumstances("", new Grade.Lateness(null, false));

    /** By the submission's id and the student's name. */
    private static Map<List<String>, Circumstances> circumstances(Path gradebook) {
        Map<List<String>, Circumstances> known = new HashMap<>();
        try {
            Table table = Table.read(gradebook, "id");
            table.rows().forEach(line -> {
                String days = line.cell(table.column("days_late"));
                var lateness = new Grade.Lateness(
                        days.matches("[0-9]{1,9}") ? Long.valueOf(days) : null,
                        line.cell(table.column("late")).equals("yes"));
                known.put(
                        List.of(line.cell(table.column("id")), line.cell(table.column("name"))),
                        new Circumstances(line.cell(table.column("group")), lateness));
            });
            return known;
        } catch (InputException deletedOrEdited) {
            return Map.of();
        }
    }
}
