package playmark.grader.course.policy;

/** How much a student's copy shows of a hidden scenario. */
public enum HiddenFeedbackLevel {
    /** The score only. */
    SCORE,
    /** Also the rule and the hint. */
    HINT,
    /** All that staff see. */
    ALL
}
