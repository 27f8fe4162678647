package playmark.grader.course.marks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.HandMark;

/**
 * Where the marking of one item of one submission stands.
 *
 * @param marks the entries that nothing replaces, of these sources or, if they have none, of earlier ones
 * @param counted what those of these sources come to, unless they disagree
 * @param problem why there are no points yet, or empty
 */
public record ItemVerdict(
        State state,
        List<SignedEntry<ItemMark>> marks,
        @Nullable HandMark counted,
        String problem) {
    public enum State {
        UNMARKED,
        STARTED,
        /** Only earlier sources were marked. */
        OUTDATED,
        /** Markers disagree, or the mark does not fit the item any more. */
        CONFLICT,
        MARKED
    }
}
