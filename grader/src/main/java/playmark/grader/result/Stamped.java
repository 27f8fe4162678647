package playmark.grader.result;

/** A result with what it was given for, as {@code result.json} holds it. */
public record Stamped(Result result, Stamp stamp) {}
