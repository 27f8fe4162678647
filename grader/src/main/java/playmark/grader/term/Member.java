package playmark.grader.term;

import java.util.List;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.award.Terms;
import playmark.grader.intake.Student;

/**
 * A student, and all that bears on their grade before anything is graded.
 *
 * @param group the group's name, or empty
 * @param terms with no floor, which only the record of earlier runs can give
 */
public record Member(Student student, String group, Terms terms, Grade.Lateness lateness, List<Flag> flags) {}
