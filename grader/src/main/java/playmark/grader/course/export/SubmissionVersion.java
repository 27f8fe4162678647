package playmark.grader.course.export;

/**
 * Which of a student's attempts or commits a submission is.
 *
 * @param commit its id, or empty for an upload
 * @param number counted from 1, oldest first
 * @param count how many there are
 */
public record SubmissionVersion(String commit, int number, int count) {
    /** That of an export which keeps one upload for each student. */
    public static final SubmissionVersion ONLY = new SubmissionVersion("", 1, 1);

    /** Such as {@code attempt 2 of 3}, or empty if there is nothing to tell apart. */
    public String words() {
        if (!commit.isEmpty()) {
            return "commit " + commit;
        }
        return count > 1 ? "attempt " + number + " of " + count : "";
    }
}
