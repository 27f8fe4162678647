package playmark.grader.course.enrolment;

import java.util.List;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.finalgrade.StudentPolicyTerms;

/**
 * A student, and all that bears on their grade before anything is graded.
 *
 * @param group the group's name, or empty
 * @param excused by the policy, or in the LMS
 * @param lmsCell what the LMS's gradebook holds for them, or empty if that is nothing or not known
 */
public record StudentWithTerms(
        StudentIdentity student,
        String group,
        StudentPolicyTerms terms,
        FinalGrade.Lateness lateness,
        boolean excused,
        String lmsCell,
        List<GradeFlag> flags) {}
