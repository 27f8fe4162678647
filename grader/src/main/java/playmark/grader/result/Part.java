package playmark.grader.result;

/** A part of the rubric. */
public enum Part {
    BEHAVIOUR,
    DESIGN,
    TESTS
}
