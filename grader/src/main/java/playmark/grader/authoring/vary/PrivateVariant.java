package playmark.grader.authoring.vary;

import java.util.Map;
import playmark.grader.assignment.ScenarioSuite;

/**
 * A variant that has been written.
 *
 * @param twists their titles, by id
 * @param disguised how many hidden scenarios got another board, other dice or other keys
 */
public record PrivateVariant(ScenarioSuite suite, Map<String, String> twists, int disguised) {}
