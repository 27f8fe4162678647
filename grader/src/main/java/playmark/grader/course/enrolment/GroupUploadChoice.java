package playmark.grader.course.enrolment;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.GradeFlag;

/** Which of a group's uploads is graded, and the flag if they conflict. */
record GroupUploadChoice(SubmissionRef upload, List<GradeFlag> flags) {

    /** Copies of the same sources do not conflict: the work was in when the first of them came. */
    static GroupUploadChoice of(GradingGroup gradingGroup, SubmissionTimes times, ReceivedClassWork received) {
        List<SubmissionRef> uploads = gradingGroup.uploads();
        if (uploads.size() == 1) {
            return new GroupUploadChoice(uploads.get(0), List.of());
        }
        Function<SubmissionRef, Instant> time =
                upload -> times.timeOf(upload, gradingGroup).orElse(Instant.MAX);
        boolean timed = uploads.stream()
                .allMatch(upload -> times.timeOf(upload, gradingGroup).isPresent());
        boolean numbered = uploads.stream().allMatch(upload -> upload.attachment() > 0);
        Comparator<SubmissionRef> order = Comparator.<SubmissionRef, Instant>comparing(
                        upload -> timed ? time.apply(upload) : Instant.MAX)
                .thenComparingLong(upload -> numbered ? upload.attachment() : 0);
        SubmissionRef last = Collections.max(uploads, order);
        // One that cannot be read is like no other.
        Predicate<SubmissionRef> likeLast = upload -> upload.equals(last)
                || (received.hashOf(upload) != null && Objects.equals(received.hashOf(upload), received.hashOf(last)));
        SubmissionRef chosen = uploads.stream()
                .filter(likeLast)
                .min(order.thenComparing(SubmissionRef::late).thenComparing(time))
                .orElseThrow();
        if (uploads.stream().allMatch(likeLast)) {
            return new GroupUploadChoice(chosen, List.of());
        }
        String differ = uploads.stream().map(SubmissionRef::id).collect(Collectors.joining(" and ")) + " differ";
        boolean known = uploads.stream().filter(likeLast.negate()).allMatch(upload -> order.compare(upload, last) < 0);
        return new GroupUploadChoice(
                chosen,
                List.of(
                        known
                                ? new GradeFlag(
                                        GradeFlag.Kind.CONFLICT,
                                        differ + "; " + chosen.id() + " was graded, as the latest")
                                : new GradeFlag(
                                        GradeFlag.Kind.UNKNOWN_ORDER,
                                        differ + ". Give the time of each in timestamps.csv")));
    }
}
