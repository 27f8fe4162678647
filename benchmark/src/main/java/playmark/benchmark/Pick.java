package playmark.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A member of a sample that is stratified by kind, and how many submissions it stands for. */
record Pick(Entrant entrant, double weight) {
    /** Takes one of each kind, commonest first, then more of whichever kind has the most submissions to a pick. */
    static List<Pick> sample(List<Entrant> entrants, int size) {
        Map<Kind, List<Entrant>> byKind = new EnumMap<>(Kind.class);
        entrants.forEach(entrant -> byKind.computeIfAbsent(entrant.kind(), kind -> new ArrayList<>())
                .add(entrant));
        List<Stratum> strata = byKind.values().stream().map(Stratum::new).toList();
        for (int i = 0; i < size; i++) {
            strata.stream()
                    .filter(stratum -> stratum.taken < stratum.candidates.size())
                    .max(Comparator.comparing((Stratum stratum) -> stratum.taken == 0)
                            .thenComparingDouble(stratum -> (double) stratum.size / Math.max(1, stratum.taken)))
                    .ifPresent(stratum -> stratum.taken++);
        }
        // A sample too small to reach every kind lets the kinds that it does reach stand for the rest.
        int reached = strata.stream()
                .mapToInt(stratum -> stratum.taken > 0 ? stratum.size : 0)
                .sum();
        List<Pick> picks = new ArrayList<>();
        for (Stratum stratum : strata) {
            for (Entrant entrant : stratum.candidates.subList(0, stratum.taken)) {
                picks.add(new Pick(entrant, (double) stratum.size / stratum.taken * entrants.size() / reached));
            }
        }
        return Collections.unmodifiableList(picks);
    }

    /** This pick's part of the whole class's cost, if all the jobs are busy from start to finish. */
    Cost scaleUp(Cost measured, int jobs) {
        return new Cost(measured.wall() * weight / jobs, measured.processor() * weight);
    }

    private static final class Stratum {
        final int size;
        final List<Entrant> candidates;
        int taken;

        Stratum(List<Entrant> members) {
            size = members.size();
            candidates = members.stream().filter(Entrant::repeatable).toList();
        }
    }
}
