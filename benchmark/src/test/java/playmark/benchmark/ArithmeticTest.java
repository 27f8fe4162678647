package playmark.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final List<GeneratedSubmission> CLASS = SubmissionKind.mix(300).stream()
            .filter(kind -> kind != SubmissionKind.HANGING)
            .map(kind -> submission(kind, true))
            .toList();

    @Test
    void aSampleReachesEveryKindAndThenRepeatsTheCommonest() {
        assertEquals(
                List.of(45.0, 24.0, 90.0, 90.0, 15.0, 9.0, 12.0, 12.0), weights(SampledSubmission.sample(CLASS, 8)));
    }

    @Test
    void aSampleOfAnySizeStandsForTheWholeClass() {
        for (int size : List.of(1, 3, 20, 1000)) {
            double total = SampledSubmission.sample(CLASS, size).stream()
                    .mapToDouble(SampledSubmission::weight)
                    .sum();
            assertEquals(297, total, 1e-9);
        }
    }

    @Test
    void anUnrepeatableSubmissionIsCountedButNeverPicked() {
        GeneratedSubmission steady = submission(SubmissionKind.WRONG, true);

        assertEquals(
                List.of(new SampledSubmission(steady, 2)),
                SampledSubmission.sample(List.of(submission(SubmissionKind.WRONG, false), steady), 2));
    }

    @Test
    void jobsShareTheWallTimeButNotTheProcessorTime() {
        assertEquals(new TimeCost(20, 60), new SampledSubmission(CLASS.get(0), 10).scaleUp(new TimeCost(4, 6), 2));
    }

    @Test
    void theShellsTimesAreAddedUp() {
        assertEquals(63.75, ProcessTimer.seconds("0m0.250000s 0m0.000000s\n1m2.500s 0m1,000s\n"), 1e-9);
    }

    @Test
    void eachTargetIsMetOrMissedByItself() {
        String text = BenchmarkReport.comparison(
                297,
                reading(10, 0),
                reading(20, 0),
                Map.of(
                        BaselineGrader.MAVEN,
                        new TimeCost(400, 790),
                        BaselineGrader.MAVEN_WITH_PIT,
                        new TimeCost(1990, 4000)));

        assertHolds(
                text,
                "coverage, 40x `mvn -o test`, in wall time | 40.0x | met",
                "coverage, 40x `mvn -o test`, in processor time | 39.5x | missed",
                "faults, 20x `mvn -o test`, in wall time | 20.0x | met",
                "100x Maven with PIT, in wall time | 99.5x | missed",
                "100x Maven with PIT, in processor time | 100.0x | met");
    }

    @Test
    void tenTimesTheClassMayTakeTenTimesAsLongInAQuarterMoreMemory() {
        ProcessTimer.Reading small = reading(10, 1000);

        assertHolds(BenchmarkReport.growth(300, small, 3000, reading(100, 1260)), "10.00x | met", "1.26x | missed");
        assertHolds(BenchmarkReport.growth(300, small, 3000, reading(101, 1250)), "10.10x | missed", "1.25x | met");
        assertHolds(BenchmarkReport.growth(300, reading(1, 0), 3000, reading(9, 0)), "not measured");
    }

    private static void assertHolds(String text, String... parts) {
        Stream.of(parts).forEach(part -> assertTrue(text.contains(part), part + " is not in\n" + text));
    }

    private static ProcessTimer.Reading reading(double wall, long peakBytes) {
        var cost = new TimeCost(wall, 2 * wall);
        return new ProcessTimer.Reading(0, cost, cost, peakBytes, Map.of());
    }

    private static List<Double> weights(List<SampledSubmission> picks) {
        return picks.stream().map(SampledSubmission::weight).toList();
    }

    private static GeneratedSubmission submission(SubmissionKind kind, boolean repeatable) {
        return new GeneratedSubmission("student", kind, repeatable, Map.of(), Map.of());
    }
}
