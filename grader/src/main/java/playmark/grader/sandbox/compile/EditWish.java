package playmark.grader.sandbox.compile;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.base.trace.SourceLine;

/**
 * Where to try small edits, and with what.
 *
 * @param suspicion how likely each line is to hold the bug; a line that is not here is left alone
 * @param numbers those that the broken rules speak of
 * @param sounds the ids of those that may be missing
 * @param calls the names of the skeleton's methods of which a call may be missing
 * @param most how many edits are wanted
 */
public record EditWish(
        Map<SourceLine, Double> suspicion, List<Double> numbers, Set<String> sounds, Set<String> calls, int most)
        implements Serializable {}
