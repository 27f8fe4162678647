package playmark.grader.course.export;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A student, as far as the export and the roster say. What they do not say is empty.
 *
 * @param lmsId Canvas's or Brightspace's user id, or Moodle's participant id
 * @param studentNumber the institution's own id
 * @param account the username in Blackboard or Brightspace, or on a git host
 */
public record StudentIdentity(
        String name, String lmsId, String studentNumber, String email, String account, String section) {
    /** A stored one may lack the last two. */
    public StudentIdentity {
        account = Objects.requireNonNullElse(account, "");
        section = Objects.requireNonNullElse(section, "");
    }

    public StudentIdentity(String name, String lmsId, String studentNumber, String email) {
        this(name, lmsId, studentNumber, email, "", "");
    }

    static StudentIdentity ofAccount(String name, String account) {
        return new StudentIdentity(name, "", "", "", account, "");
    }

    public StudentIdentity withName(String other) {
        return new StudentIdentity(other, lmsId, studentNumber, email, account, section);
    }

    public StudentIdentity withLmsId(String other) {
        return new StudentIdentity(name, other, studentNumber, email, account, section);
    }

    /** Those that it has, the ones that last from one assignment to the next first. */
    public List<String> identifiers() {
        return Stream.of(email, studentNumber, account, lmsId)
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
