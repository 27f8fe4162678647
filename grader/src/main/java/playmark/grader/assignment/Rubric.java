package playmark.grader.assignment;

import playmark.grader.base.result.TestsGoal;

/**
 * The points of each part.
 *
 * @param goal what a student's tests must do to earn all of {@code tests}
 */
public record Rubric(double behaviour, double design, double tests, TestsGoal goal) {}
