package playmark.grader.term;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import playmark.grader.award.Flag;
import playmark.grader.intake.Handin;

/** Which of a group's uploads is graded, and the flag if they conflict. */
record Choice(Handin upload, List<Flag> flags) {
    /** Copies of the same sources do not conflict: the work was in when the first of them came. */
    static Choice of(Circle circle, Clock clock, Function<Handin, String> hash) {
        List<Handin> uploads = circle.uploads();
        if (uploads.size() == 1) {
            return new Choice(uploads.get(0), List.of());
        }
        boolean timed =
                uploads.stream().allMatch(upload -> clock.timeOf(upload, circle).isPresent());
        Comparator<Handin> byTime =
                Comparator.comparing(upload -> clock.timeOf(upload, circle).orElse(Instant.MAX));
        if (uploads.stream().map(hash).distinct().count() == 1) {
            return new Choice(
                    first(
                            uploads,
                            timed ? byTime : Comparator.comparing(Handin::late).thenComparing(byTime)),
                    List.of());
        }
        Handin chosen = timed ? first(uploads, byTime.reversed()) : uploads.get(0);
        String detail = uploads.stream().map(Handin::id).collect(Collectors.joining(" and ")) + " differ; "
                + chosen.id() + " was graded, as "
                + (timed ? "the latest" : "the first by id, since not every time is known");
        return new Choice(chosen, List.of(new Flag(Flag.Kind.CONFLICT, detail)));
    }

    private static Handin first(List<Handin> uploads, Comparator<Handin> order) {
        return uploads.stream().sorted(order).findFirst().orElseThrow();
    }
}
