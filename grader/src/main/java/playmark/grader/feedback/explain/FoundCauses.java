package playmark.grader.feedback.explain;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.feedback.MistakeHint;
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

        /** A mistake is named only if it accounts for the whole cause. */
        Optional<MistakeHint> mistake(Map<String, MistakeHint> names) {
            return Optional.ofNullable(names.get(checks.get(0)))
                    .filter(first -> checks.stream().allMatch(id -> first.equals(names.get(id))));
        }

        private boolean isOneWith(Found other, Map<String, MistakeHint> names) {
            if (edit != null || other.edit != null) {
                return edit != null && other.edit != null && Objects.equals(place, other.place);
            }
            SourceLine theirs = other.place;
            return (place != null && theirs != null && LineRanking.areNear(place, theirs))
                    || (mistake(names).isPresent() && mistake(names).equals(other.mistake(names)));
        }

        private Found and(Found later) {
            return new Found(
                    Stream.concat(checks.stream(), later.checks.stream()).toList(), place, edit, later.mended);
        }
    }

    /** With those made into one that are proved on the same line, or unproved and near each other or of one known mistake. */
    List<Found> merged(Map<String, MistakeHint> names) {
        List<Found> merged = new ArrayList<>();
        for (Found found : causes) {
            IntStream.range(0, merged.size())
                    .filter(index -> merged.get(index).isOneWith(found, names))
                    .findFirst()
                    .ifPresentOrElse(
                            index -> merged.set(index, merged.get(index).and(found)), () -> merged.add(found));
        }
        return merged;
    }
}
