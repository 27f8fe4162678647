package playmark.grader.result;

/**
 * What a grade was given for.
 *
 * @param submission the SHA-256 hash of the cleaned sources
 * @param revision the assignment's revision
 */
public record Stamp(String submission, String revision) {}
