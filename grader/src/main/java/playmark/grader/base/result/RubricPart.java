package playmark.grader.base.result;

/** A part of the rubric. */
public enum RubricPart {
    BEHAVIOUR,
    DESIGN,
    TESTS
}
