package playmark.grader.sandbox.profile;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** When each line ran in the replay under way, and on how many ticks in all the replays. */
final class LineTicks {
    private static final int NEVER = -1;

    private final int[] first;
    private final int[] last;
    private final int[] counts;
    private int tick;

    LineTicks(int lines) {
        first = new int[lines];
        last = new int[lines];
        counts = new int[lines];
    }

    void beginReplay() {
        Arrays.fill(last, NEVER);
        tick = 0;
    }

    void beginTick(int number) {
        tick = number;
    }

    /** Small enough for the quick compiler to inline. */
    void ran(int line) {
        if (last[line] != tick) {
            ranInNewTick(line);
        }
    }

    private void ranInNewTick(int line) {
        if (last[line] == NEVER) {
            first[line] = tick;
        }
        last[line] = tick;
        counts[line]++;
    }

    BitSet ranBefore(int limit) {
        return lines(line -> first[line] < limit);
    }

    BitSet ranSince(int limit) {
        return lines(line -> last[line] >= limit);
    }

    List<Integer> counts() {
        return Arrays.stream(counts).boxed().toList();
    }

    private BitSet lines(IntPredicate wanted) {
        var lines = new BitSet();
        IntStream.range(0, last.length)
                .filter(line -> last[line] != NEVER)
                .filter(wanted)
                .forEach(lines::set);
        return lines;
    }
}
