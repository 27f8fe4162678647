package playmark.grader.sandbox.faults;

import java.io.Serializable;
import java.util.List;

/**
 * The faults that a submission's tests should catch.
 *
 * @param mutated for each fault, the file of its class with that fault in it
 * @param fewest how many faults a score is out of at least, so that nothing is gained by making them hard to plant
 */
public record FaultPlan(List<PlantedFault> faults, List<byte[]> mutated, int fewest) implements Serializable {
    public static final FaultPlan NONE = new FaultPlan(List.of(), List.of(), 0);
}
