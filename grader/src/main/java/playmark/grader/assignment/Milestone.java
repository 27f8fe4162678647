package playmark.grader.assignment;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stage in building the game, which a course may collect and grade by itself.
 *
 * @param rules the rules that it adds to the milestones before it
 * @param points its maximum; with none, its scenarios keep the points that they have in the whole assignment
 * @param column its header in a gradebook, if that is not the usual one
 */
public record Milestone(
        String id,
        String title,
        List<String> rules,
        @Nullable Double points,
        @Nullable WrittenDeadline deadline,
        @Nullable String column) {}
