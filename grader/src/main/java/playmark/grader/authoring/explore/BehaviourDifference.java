package playmark.grader.authoring.explore;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.read.YamlNode;

/**
 * Something that every correct solution shows on some tick from {@code first} to {@code last}, and another does not.
 *
 * @param subject null if the other stopped with a fault
 * @param wanted an {@link IntegerRange} for a number, and otherwise the subject's value
 * @param ending how the correct games stand on the last tick
 */
record BehaviourDifference(int first, int last, @Nullable ObservedSubject subject, Object wanted, GameEnding ending) {
    /** Tolerated orders move an event by a few ticks. Games that differ for this long are different games. */
    private static final int PARTED_AFTER = 10;

    /**
     * The earliest one. The witnesses must agree on a tick, and the solution must miss that by more than one tick,
     * which leaves room for a mixture of orders that no witness has.
     */
    static Optional<BehaviourDifference> find(
            List<ObservedSubject> subjects, List<TraceTable> witnesses, TraceTable solution) {
        int known = witnesses.stream().mapToInt(TraceTable::last).min().orElse(-1);
        int horizon = Math.min(horizon(subjects, witnesses, known), Math.min(known, solution.last()));
        for (int tick = 0; tick < horizon; tick++) {
            if (agree(witnesses, tick, 0) && agree(witnesses, tick + 1, 0)) {
                for (int subject = 0; subject < subjects.size(); subject++) {
                    Optional<BehaviourDifference> difference = at(tick, subject, subjects, witnesses, solution);
                    if (difference.isPresent()) {
                        return difference;
                    }
                }
            }
        }
        return IntStream.rangeClosed(solution.stopsBy(known), known)
                .filter(tick -> agree(witnesses, tick, 0))
                .mapToObj(tick -> {
                    var ending = (GameEnding) witnesses.get(0).value(tick, 0);
                    return new BehaviourDifference(tick, tick, null, ending, ending);
                })
                .findFirst();
    }

    private static Optional<BehaviourDifference> at(
            int tick, int index, List<ObservedSubject> subjects, List<TraceTable> all, TraceTable solution) {
        Object value = all.get(0).value(tick, index);
        var ending = (GameEnding) all.get(0).value(tick + 1, 0);
        if (TraceTable.matches(value, solution.value(tick, index))
                || ending != all.get(0).value(tick, 0)) {
            return Optional.empty();
        }
        Object wanted = value;
        if (all.stream().allMatch(witness -> witness.value(tick, index) instanceof Integer)) {
            var seen = all.stream()
                    .mapToInt(witness -> (int) witness.value(tick, index))
                    .summaryStatistics();
            long spread = (long) seen.getMax() - seen.getMin();
            long floor = seen.getMin() < 0 ? Long.MIN_VALUE : 0;
            wanted = new IntegerRange(Math.max(floor, seen.getMin() - spread), seen.getMax() + spread);
        } else if (value.equals(TraceTable.NO_BOARD)
                || value.equals(TraceTable.NOT_SHOWN)
                || !agree(all, tick, index)) {
            return Optional.empty();
        }
        if (tick == 0 && !all.stream().allMatch(witness -> TraceTable.matches(value, witness.value(1, index)))) {
            // A scenario's window that opens with a key does not take in tick 0.
            return Optional.empty();
        }
        int first = Math.max(0, tick - 1);
        for (int each = first; each <= tick + 1; each++) {
            if (TraceTable.matches(wanted, solution.value(each, index))) {
                return Optional.empty();
            }
        }
        return Optional.of(new BehaviourDifference(first, tick + 1, subjects.get(index), wanted, ending));
    }

    /** The tick on which the witnesses part ways. If they agree on something after that, it is by chance. */
    private static int horizon(List<ObservedSubject> subjects, List<TraceTable> witnesses, int known) {
        int[] apart = new int[subjects.size()];
        for (int tick = 0; tick <= known; tick++) {
            for (int subject = 0; subject < apart.length; subject++) {
                boolean together = !subjects.get(subject).changesTheGame() || agree(witnesses, tick, subject);
                apart[subject] = together ? 0 : apart[subject] + 1;
                if (apart[subject] == PARTED_AFTER) {
                    return tick - PARTED_AFTER + 1;
                }
            }
        }
        return known;
    }

    private static boolean agree(List<TraceTable> witnesses, int tick, int subject) {
        Object value = witnesses.get(0).value(tick, subject);
        return witnesses.stream().allMatch(witness -> TraceTable.matches(value, witness.value(tick, subject)));
    }

    /** In the scenario language. It names any ending, since a scenario fails on one that it does not ask for. */
    String condition() {
        String ended = "ended: " + ending.id();
        if (subject == null || subject.kind() == ObservedSubject.Kind.ENDED) {
            return "{" + ended + "}";
        }
        String entry = subject.name() + ": " + spell(wanted);
        return "{" + (subject.kind() == ObservedSubject.Kind.HEARD ? "heard: {" + entry + "}" : entry)
                + (ending == GameEnding.NONE ? "" : ", " + ended) + "}";
    }

    private static String spell(Object value) {
        if (value instanceof IntegerRange range) {
            return range.min() == range.max()
                    ? Long.toString(range.min())
                    : "{min: " + range.min() + ", max: " + range.max() + "}";
        }
        if (value instanceof SpritePlacements placements) {
            return placements.spell();
        }
        return YamlNode.quote(Objects.toString(value));
    }
}
