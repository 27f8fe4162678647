package playmark.grader.base.result;

/** A result with what it was given for, as {@code result.json} holds it. */
public record StoredResult(RawResult result, ResultVersions stamp) {}
