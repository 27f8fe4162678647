package playmark.grader.gradebook;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playmark.grader.award.Arithmetic;
import playmark.grader.award.EarnedPoints;
import playmark.grader.award.Grade;
import playmark.grader.award.Terms;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Lms;
import playmark.grader.intake.Student;
import playmark.grader.lateness.LatePolicy;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;

/** Makes up classes for an assignment of four scored checks, worth 100 points, and one piece of advice. */
final class Classes {
    private Classes() {}

    static ClassResults of(Lms lms, Row... rows) {
        return new ClassResults(
                "Project 3",
                "Project 3",
                lms,
                checks(Check.Status.SKIPPED, List.of()),
                Map.of("player", "The player walks.", "spray", "Spray <fades>."),
                List.of(rows),
                List.of(),
                List.of(),
                "");
    }

    static Handin handin(String name, String id) {
        return new Handin(id, List.of(new Student(name, id, "", "")), false, null);
    }

    static Row graded(String name, String id, String... failed) {
        return row(handin(name, id), Result.Status.GRADED, "", failed);
    }

    static Row ungradable(String name, String id) {
        return row(handin(name, id), Result.Status.UNGRADABLE, "World.java:3: List<Actor> is not known");
    }

    static Row graderError(String name, String id) {
        return row(handin(name, id), Result.Status.GRADER_ERROR, "The disk is full.");
    }

    static Row row(Handin handin, Result.Status status, String message, String... failed) {
        Check.Status usual = status == Result.Status.GRADED ? Check.Status.PASSED : Check.Status.SKIPPED;
        return row(handin, new Result("Project 3", status, message, List.of(), checks(usual, List.of(failed))));
    }

    /** With no policy. */
    static Row row(Handin handin, Result result) {
        Map<Part, Double> parts =
                result.checks().stream().collect(Collectors.toMap(Check::part, Check::score, Double::sum));
        List<Grade> grades = handin.students().stream()
                .map(student -> new Grade(
                        student,
                        handin.id(),
                        "",
                        Grade.Status.of(result),
                        new Stamp("hash", "rev"),
                        parts,
                        result.maxScore(),
                        Arithmetic.of(
                                EarnedPoints.of(result),
                                new Terms(Map.of(), null, LatePolicy.NONE, 0, false, List.of())),
                        new Grade.Lateness(null, handin.late()),
                        List.of()))
                .toList();
        return Row.of(handin, result, check -> false, grades, false);
    }

    private static List<Check> checks(Check.Status usual, List<String> failed) {
        return List.of(
                check("player/walks", Part.BEHAVIOUR, 40, usual, failed),
                check("player/stops", Part.BEHAVIOUR, 37.5, usual, failed),
                check("spray/fades", Part.BEHAVIOUR, 12.5, usual, failed),
                check("design/private", Part.DESIGN, 10, usual, failed),
                check("advice/short", Part.DESIGN, 0, usual, failed));
    }

    private static Check check(String id, Part part, double points, Check.Status usual, List<String> failed) {
        Check.Status status = failed.contains(id) ? Check.Status.FAILED : usual;
        double score = status == Check.Status.PASSED ? points : 0;
        return new Check(id, part, id.substring(0, id.indexOf('/')), "About " + id, false, status, score, points, "");
    }
}
