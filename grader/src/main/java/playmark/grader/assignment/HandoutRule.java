package playmark.grader.assignment;

import java.util.List;

/**
 * A rule of the handout that scenarios test.
 *
 * @param weight its share of the behaviour points
 * @param needs the rules without which it cannot hold; they fold a report, and never change a score
 */
public record HandoutRule(String id, double weight, List<String> needs) {}
