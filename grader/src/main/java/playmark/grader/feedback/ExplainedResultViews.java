package playmark.grader.feedback;

/**
 * One grade, explained for two readers.
 *
 * @param whole everything, for staff
 * @param visible worked out as if there were no hidden scenarios, whose checks it lacks, so its score is not the grade
 */
public record ExplainedResultViews(ExplainedResult whole, ExplainedResult visible) {}
