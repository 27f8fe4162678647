package playmark.grader.assignment;

/**
 * The points of each part.
 *
 * @param coverage the share of branches that a student's tests must cover to earn all of {@code tests}
 */
public record Rubric(double behaviour, double design, double tests, double coverage) {}
