package playmark.grader.feedback.explain;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.sandbox.compile.SmallEdit;

/** What a search made of a submission's failures. Each is in exactly one cause. */
record FoundCauses(List<Found> causes) implements Serializable {
    static final FoundCauses NONE = new FoundCauses(List.of());

    /**
     * One cause. The proved ones are in the order in which their edits were made, each on top of the last.
     *
     * @param checks the ids of its scenarios, the lead first
     * @param edit what mended them, or null
     * @param mended the line of the edit, after it
     */
    record Found(
            List<String> checks,
            @Nullable SourceLine place,
            @Nullable SmallEdit edit,
            String mended) implements Serializable {
        static Found unproved(List<FailedScenario> group, @Nullable SourceLine place) {
            return new Found(group.stream().map(FailedScenario::id).toList(), place, null, "");
        }
    }
}
