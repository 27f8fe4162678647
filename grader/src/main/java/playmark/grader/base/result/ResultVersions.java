package playmark.grader.base.result;

/**
 * What a grade was given for.
 *
 * @param submission the SHA-256 hash of the cleaned sources
 * @param revision the assignment's revision
 */
public record ResultVersions(String submission, String revision) {}
