package playmark.grader.base.condition;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** What is left of two lists when as many items as possible are paired off. Order does not count, and repeats do. */
public record UnpairedItems<W, A>(List<W> missing, List<A> extra) {
    private static final int NOBODY = -1;

    public static <W, A> UnpairedItems<W, A> between(List<W> wanted, List<A> actual, BiPredicate<W, A> fits) {
        int[] takenBy = pair(wanted, actual, fits);
        BitSet paired = new BitSet();
        List<A> extra = new ArrayList<>();
        for (int item = 0; item < takenBy.length; item++) {
            if (takenBy[item] == NOBODY) {
                extra.add(actual.get(item));
            } else {
                paired.set(takenBy[item]);
            }
        }
        List<W> missing = IntStream.range(0, wanted.size())
                .filter(index -> !paired.get(index))
                .mapToObj(wanted::get)
                .toList();
        return new UnpairedItems<>(missing, extra);
    }

    /** A partner for each wanted item, in their order, if all can have one. */
    public static <W, A> Optional<List<A>> partners(List<W> wanted, List<A> actual, BiPredicate<W, A> fits) {
        int[] takenBy = pair(wanted, actual, fits);
        List<A> partners = IntStream.range(0, takenBy.length)
                .filter(item -> takenBy[item] != NOBODY)
                .boxed()
                .sorted(Comparator.comparingInt(item -> takenBy[item]))
                .map(actual::get)
                .toList();
        return partners.size() == wanted.size() ? Optional.of(partners) : Optional.empty();
    }

    /** For each actual item, the index of its partner. */
    private static <W, A> int[] pair(List<W> wanted, List<A> actual, BiPredicate<W, A> fits) {
        int[] takenBy = new int[actual.size()];
        Arrays.fill(takenBy, NOBODY);
        for (int each = 0; each < wanted.size(); each++) {
            seat(each, takenBy, (one, other) -> fits.test(wanted.get(one), actual.get(other)));
        }
        return takenBy;
    }

    public static <W, A> boolean none(List<W> wanted, List<A> actual, BiPredicate<W, A> fits) {
        return wanted.size() == actual.size()
                && between(wanted, actual, fits).missing().isEmpty();
    }

    public int size() {
        return missing.size() + extra.size();
    }

    private interface Fit {
        boolean test(int wanted, int actual);
    }

    /** Finds a partner for one wanted item, moving earlier ones on to other partners if need be: an augmenting path. */
    private static void seat(int newcomer, int[] takenBy, Fit fits) {
        // For each actual item that has been reached, the item whose holder could move to it.
        int[] from = new int[takenBy.length];
        boolean[] reached = new boolean[takenBy.length];
        Deque<Integer> open = new ArrayDeque<>(List.of(NOBODY));
        while (!open.isEmpty()) {
            int left = open.remove();
            int mover = left == NOBODY ? newcomer : takenBy[left];
            for (int item = 0; item < takenBy.length; item++) {
                if (reached[item] || !fits.test(mover, item)) {
                    continue;
                }
                reached[item] = true;
                from[item] = left;
                if (takenBy[item] == NOBODY) {
                    for (int at = item; at != NOBODY; at = from[at]) {
                        takenBy[at] = from[at] == NOBODY ? newcomer : takenBy[from[at]];
                    }
                    return;
                }
                open.add(item);
            }
        }
    }
}
