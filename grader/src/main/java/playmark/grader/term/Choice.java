package playmark.grader.term;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import playmark.grader.award.Flag;
import playmark.grader.intake.Handin;

/** Which of a group's uploads is graded, and the flag if they conflict. */
record Choice(Handin upload, List<Flag> flags) {

    /** Copies of the same sources do not conflict: the work was in when the first of them came. */
    static Choice of(Circle circle, Clock clock, ReceivedWork received) {
        List<Handin> uploads = circle.uploads();
        if (uploads.size() == 1) {
            return new Choice(uploads.get(0), List.of());
        }
        Function<Handin, Instant> time = upload -> clock.timeOf(upload, circle).orElse(Instant.MAX);
        boolean timed =
                uploads.stream().allMatch(upload -> clock.timeOf(upload, circle).isPresent());
        boolean numbered = uploads.stream().allMatch(upload -> upload.attachment() > 0);
        Comparator<Handin> order = Comparator.<Handin, Instant>comparing(
                        upload -> timed ? time.apply(upload) : Instant.MAX)
                .thenComparingLong(upload -> numbered ? upload.attachment() : 0);
        Handin last = Collections.max(uploads, order);
        // One that cannot be read is like no other.
        Predicate<Handin> likeLast = upload -> upload.equals(last)
                || (received.hashOf(upload) != null && Objects.equals(received.hashOf(upload), received.hashOf(last)));
        Handin chosen = uploads.stream()
                .filter(likeLast)
                .min(order.thenComparing(Handin::late).thenComparing(time))
                .orElseThrow();
        if (uploads.stream().allMatch(likeLast)) {
            return new Choice(chosen, List.of());
        }
        String differ = uploads.stream().map(Handin::id).collect(Collectors.joining(" and ")) + " differ";
        boolean known = uploads.stream().filter(likeLast.negate()).allMatch(upload -> order.compare(upload, last) < 0);
        return new Choice(
                chosen,
                List.of(
                        known
                                ? new Flag(
                                        Flag.Kind.CONFLICT, differ + "; " + chosen.id() + " was graded, as the latest")
                                : new Flag(
                                        Flag.Kind.UNKNOWN_ORDER,
                                        differ + ". Give the time of each in timestamps.csv")));
    }
}
