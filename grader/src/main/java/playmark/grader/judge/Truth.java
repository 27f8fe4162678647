package playmark.grader.judge;

/** What a tick says about a condition. A tick with no board says nothing about sprites, nor of a gauge not yet shown. */
enum Truth {
    TRUE,
    FALSE,
    UNKNOWN;

    static Truth of(boolean holds) {
        return holds ? TRUE : FALSE;
    }

    Truth not() {
        return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
    }
}
