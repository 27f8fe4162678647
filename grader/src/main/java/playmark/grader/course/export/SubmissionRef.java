package playmark.grader.course.export;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One submission in a class, before its files are read.
 *
 * @param id unique in the class whatever the letter case, the same in a later export, and safe as a folder's name
 * @param students more than one for a group
 * @param late whether the export marks it late
 * @param submitted when it was handed in, if the export says
 * @param attachment Canvas's id of its last file, which is higher for a later upload; 0 if there is none
 * @param attachmentName what the student called that file, or empty
 */
public record SubmissionRef(
        String id,
        List<StudentIdentity> students,
        boolean late,
        @Nullable Instant submitted,
        long attachment,
        String attachmentName,
        SubmissionVersion version) {
    public SubmissionRef(
            String id, List<StudentIdentity> students, boolean late, @Nullable Instant submitted, long attachment) {
        this(id, students, late, submitted, attachment, "", SubmissionVersion.ONLY);
    }

    public SubmissionRef withOwners(String otherId, List<StudentIdentity> owners) {
        return new SubmissionRef(otherId, owners, late, submitted, attachment, attachmentName, version);
    }

    public SubmissionRef withVersion(SubmissionVersion other, @Nullable Instant time) {
        return new SubmissionRef(id, students, late, time, attachment, attachmentName, other);
    }
}
