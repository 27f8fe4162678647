package playmark.grader.assignment;

import java.util.List;

/**
 * A stage in building the game.
 *
 * @param rules the rules that it adds to the milestones before it
 */
public record Milestone(String id, String title, List<String> rules) {}
