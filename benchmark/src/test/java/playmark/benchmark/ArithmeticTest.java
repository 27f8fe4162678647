package playmark.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final List<Entrant> CLASS = Kind.mix(300).stream()
            .filter(kind -> kind != Kind.HANGING)
            .map(kind -> entrant(kind, true))
            .toList();

    @Test
    void aSampleReachesEveryKindAndThenRepeatsTheCommonest() {
        assertEquals(List.of(57.0, 57.0, 24.0, 96.0, 30.0, 9.0, 12.0, 12.0), weights(Pick.sample(CLASS, 8)));
    }

    @Test
    void aSampleOfAnySizeStandsForTheWholeClass() {
        for (int size : List.of(1, 3, 20, 1000)) {
            double total =
                    Pick.sample(CLASS, size).stream().mapToDouble(Pick::weight).sum();
            assertEquals(297, total, 1e-9);
        }
    }

    @Test
    void anUnrepeatableSubmissionIsCountedButNeverPicked() {
        Entrant steady = entrant(Kind.WRONG, true);

        assertEquals(List.of(new Pick(steady, 2)), Pick.sample(List.of(entrant(Kind.WRONG, false), steady), 2));
    }

    @Test
    void jobsShareTheWallTimeButNotTheProcessorTime() {
        assertEquals(new Cost(20, 60), new Pick(CLASS.get(0), 10).scaleUp(new Cost(4, 6), 2));
    }

    @Test
    void theShellsTimesAreAddedUp() {
        assertEquals(63.75, Stopwatch.seconds("0m0.250000s 0m0.000000s\n1m2.500s 0m1,000s\n"), 1e-9);
    }

    @Test
    void eachTargetIsMetOrMissedByItself() {
        String text = Figures.comparison(
                297,
                reading(10, 2_000_000_000L),
                Map.of(Baseline.MAVEN, new Cost(250, 490), Baseline.CONSOLE, new Cost(99, 200)));

        assertHolds(
                text,
                "25x B in wall time | 25.0x | met",
                "25x B in processor time | 24.5x | missed",
                "10x C in wall time | 9.9x | missed",
                "10x C in processor time | 10.0x | met",
                "2000 MB | missed");
    }

    @Test
    void tenTimesTheClassMayTakeElevenTimesAsLongInTheSameMemory() {
        Stopwatch.Reading small = reading(10, 1000);

        assertHolds(Figures.growth(300, small, 3000, reading(110, 1200)), "11.00x | met", "1.20x | missed");
        assertHolds(Figures.growth(300, small, 3000, reading(111, 1050)), "11.10x | missed", "1.05x | met");
        assertHolds(Figures.growth(300, reading(1, 0), 3000, reading(9, 0)), "not measured");
    }

    private static void assertHolds(String text, String... parts) {
        Stream.of(parts).forEach(part -> assertTrue(text.contains(part), part + " is not in\n" + text));
    }

    private static Stopwatch.Reading reading(double wall, long peakBytes) {
        return new Stopwatch.Reading(0, new Cost(wall, 2 * wall), peakBytes);
    }

    private static List<Double> weights(List<Pick> picks) {
        return picks.stream().map(Pick::weight).toList();
    }

    private static Entrant entrant(Kind kind, boolean repeatable) {
        return new Entrant("student", kind, repeatable, Map.of(), Map.of());
    }
}
