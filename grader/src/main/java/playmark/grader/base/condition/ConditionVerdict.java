package playmark.grader.base.condition;

/** What a tick says about a condition. A tick with no board says nothing about sprites, nor of a gauge not yet shown. */
enum ConditionVerdict {
    TRUE,
    FALSE,
    UNKNOWN;

    static ConditionVerdict of(boolean holds) {
        return holds ? TRUE : FALSE;
    }

    ConditionVerdict not() {
        return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
    }
}
