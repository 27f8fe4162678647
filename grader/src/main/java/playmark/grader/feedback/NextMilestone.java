package playmark.grader.feedback;

import java.util.List;
import java.util.Set;

/**
 * The stage that a student is at.
 *
 * @param number its place among the milestones, from 1
 * @param passed how many of its scenarios pass
 * @param met the titles of the milestones before it
 * @param laterRules the rules of those whose failures are not yet worth reading
 */
public record NextMilestone(
        String id,
        String title,
        int number,
        int milestones,
        int passed,
        int scenarios,
        List<String> met,
        Set<String> laterRules) {
    /** Whether it has others to be counted among. A first part that is graded by itself has none. */
    public boolean oneOfSeveral() {
        return milestones > 1;
    }
}
