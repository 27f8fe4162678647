package playmark.grader.sandbox.faults;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.faults.MutantGenerator.Mutant;
import playmark.stage.Roll;

/** Puts a solution's mutants in a seeded order, of which every beginning is spread over its classes. */
final class FaultDraw {
    private FaultDraw() {}

    private record Drawn(Mutant mutant, double place) {}

    /**
     * A class's share grows with the root of its size, so that a large one has more and cannot crowd the others out.
     * Mutants are drawn by name, so an edit to one method leaves the rest of the draw much as it was.
     */
    static List<Mutant> order(List<Mutant> mutants, long seed) {
        Map<String, List<Drawn>> byClass = mutants.stream()
                .map(mutant -> new Drawn(mutant, chance(seed, mutant.nameInDraw())))
                .sorted(Comparator.comparingDouble(Drawn::place))
                .collect(Collectors.groupingBy(drawn -> drawn.mutant.owner(), TreeMap::new, Collectors.toList()));
        List<Drawn> all = new ArrayList<>();
        byClass.forEach((owner, drawn) -> {
            double start = chance(seed, Phrases.simpleName(owner));
            for (int rank = 0; rank < drawn.size(); rank++) {
                all.add(new Drawn(drawn.get(rank).mutant, (start + rank) / Math.sqrt(drawn.size())));
            }
        });
        all.sort(Comparator.comparingDouble(Drawn::place));
        return all.stream().map(Drawn::mutant).toList();
    }

    private static double chance(long seed, String name) {
        return Integer.toUnsignedLong((int) Roll.mix(Roll.mix(seed) + name.hashCode())) / 0x1p32;
    }
}
