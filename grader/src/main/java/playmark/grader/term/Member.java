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
 * @param excused by the policy, or in the LMS
 * @param lmsCell what the LMS's gradebook holds for them, or empty if that is nothing or not known
 */
public record Member(
        Student student,
        String group,
        Terms terms,
        Grade.Lateness lateness,
        boolean excused,
        String lmsCell,
        List<Flag> flags) {}
