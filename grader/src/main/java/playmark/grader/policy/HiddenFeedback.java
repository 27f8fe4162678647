package playmark.grader.policy;

/** How much a student's copy shows of a hidden scenario. */
public enum HiddenFeedback {
    /** The score only. */
    SCORE,
    /** Also the rule and the hint. */
    HINT,
    /** All that staff see. */
    ALL
}
