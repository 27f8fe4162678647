package playmark.grader.award;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grade worked out. A grader error has neither number.
 *
 * @param earned the checks' sum
 * @param steps the arithmetic, in words that the student may read
 * @param rules for staff only: the parts of the policy that applied, worded to read the same whatever was earned
 */
public record Working(@Nullable Double earned, @Nullable Double score, List<String> steps, List<String> rules) {}
