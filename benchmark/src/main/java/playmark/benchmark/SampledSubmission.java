package playmark.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A member of a sample that is stratified by kind, and how many submissions it stands for. */
record SampledSubmission(GeneratedSubmission submission, double weight) {
    /** Takes one of each kind, commonest first, then more of whichever kind has the most submissions to a pick. */
    static List<SampledSubmission> sample(List<GeneratedSubmission> submissions, int size) {
        Map<SubmissionKind, List<GeneratedSubmission>> byKind = submissions.stream()
                .collect(Collectors.groupingBy(GeneratedSubmission::kind, TreeMap::new, Collectors.toList()));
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
        List<SampledSubmission> picks = new ArrayList<>();
        for (Stratum stratum : strata) {
            for (GeneratedSubmission submission : stratum.candidates.subList(0, stratum.taken)) {
                picks.add(new SampledSubmission(
                        submission, (double) stratum.size / stratum.taken * submissions.size() / reached));
            }
        }
        return Collections.unmodifiableList(picks);
    }

    /** This pick's part of the whole class's cost, if all the jobs are busy from start to finish. */
    TimeCost scaleUp(TimeCost measured, int jobs) {
        return new TimeCost(measured.wall() * weight / jobs, measured.processor() * weight);
    }

    private static final class Stratum {
        final int size;
        final List<GeneratedSubmission> candidates;
        int taken;

        Stratum(List<GeneratedSubmission> members) {
            size = members.size();
            candidates =
                    members.stream().filter(GeneratedSubmission::repeatable).toList();
        }
    }
}
