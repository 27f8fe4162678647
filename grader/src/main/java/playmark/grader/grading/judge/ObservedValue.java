package playmark.grader.grading.judge;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a solution showed where it failed, as data to compare with another's. It holds no sentence.
 *
 * @param facts ids and whole numbers, which must be equal
 * @param measures numbers that need only be within the tolerance
 */
public record ObservedValue(List<String> facts, List<Double> measures, double tolerance) {
    static ObservedValue of(Object... facts) {
        return new ObservedValue(Stream.of(facts).map(String::valueOf).toList(), List.of(), 0);
    }

    public boolean matches(ObservedValue other) {
        return facts.equals(other.facts)
                && measures.size() == other.measures.size()
                && IntStream.range(0, measures.size()).allMatch(i -> isNear(measures.get(i), other.measures.get(i)));
    }

    /** Two that are not numbers count as the same. */
    private boolean isNear(double one, double other) {
        return Double.compare(one, other) == 0 || Math.abs(one - other) <= tolerance;
    }
}
