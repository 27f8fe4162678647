package playmark.grader.returns;

import playmark.grader.intake.Student;
import playmark.grader.result.Award;

/** A student, and the grade that they are to be told. */
public record Recipient(Student student, Award award) {}
