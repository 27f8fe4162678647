package playmark.grader.course.handback;

import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.course.export.StudentIdentity;

/** A student, and the grade that they are to be told. */
public record FeedbackRecipient(StudentIdentity student, FinalGradeNotice award) {}
