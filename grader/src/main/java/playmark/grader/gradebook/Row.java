package playmark.grader.gradebook;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Student;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;

/**
 * What a class's files need of one result. It is small, since thousands are held at once.
 *
 * @param score the grade, which need not be the sum of the parts; it means nothing after a grader error
 * @param failed the ids of the scored checks that failed
 * @param message why the submission was not graded, or empty
 */
public record Row(
        Handin handin,
        Result.Status status,
        double score,
        Map<Part, Double> parts,
        List<String> failed,
        String message) {

    private static final int LONGEST_MESSAGE = 300;

    public static Row of(Handin handin, Result result) {
        Map<Part, Double> parts = Arrays.stream(Part.values())
                .filter(part -> !result.checksOf(part).isEmpty())
                .collect(Collectors.toUnmodifiableMap(
                        part -> part, part -> Points.sum(result.checksOf(part), Check::score)));
        List<String> failed = result.checks().stream()
                .filter(check -> check.maxScore() > 0 && check.status() == Check.Status.FAILED)
                .map(check -> check.id().intern())
                .toList();
        return new Row(handin, result.status(), result.score(), parts, failed, shortened(result.message()));
    }

    boolean hasGrade() {
        return status != Result.Status.GRADER_ERROR;
    }

    /** The grade as a cell, which is empty if there is none. */
    String grade() {
        return hasGrade() ? Points.text(score) : "";
    }

    /** A part's points as a cell, which is empty if there are none. */
    String points(Part part) {
        Double points = parts.get(part);
        return hasGrade() && points != null ? Points.text(points) : "";
    }

    /** Who gets the grade. A submission that names nobody still gets a line. */
    List<Student> students() {
        return handin.students().isEmpty() ? List.of(new Student("", "", "", "")) : handin.students();
    }

    /** The students' names, or else the submission's id. */
    String names() {
        String names = students().stream()
                .map(Student::name)
                .filter(name -> !name.isBlank())
                .collect(Collectors.joining("; "));
        return names.isEmpty() ? handin.id() : names;
    }

    private static String shortened(String message) {
        return message.codePointCount(0, message.length()) <= LONGEST_MESSAGE
                ? message
                : message.substring(0, message.offsetByCodePoints(0, LONGEST_MESSAGE)) + "…";
    }
}
