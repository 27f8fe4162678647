package playmark.grader.grading.intake;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.ContentHash;

/**
 * One student's cleaned sources.
 *
 * @param main the game's source texts, by the path that their package and class give them: {@code game/Player.java}
 * @param tests the tests' source texts, likewise
 * @param notes what was mended or left out, for the student
 * @param refusal why there is nothing to grade, if there is not
 * @param fallback the same sources mended further, to be graded only if these do not compile and those do
 * @param kitRevision the revision of the student kit that they came from, as the submission itself says
 */
public record SubmissionSources(
        Map<String, String> main,
        Map<String, String> tests,
        List<String> notes,
        @Nullable String refusal,
        @Nullable SubmissionSources fallback,
        @Nullable String kitRevision) {

    public static SubmissionSources refused(String why) {
        return new SubmissionSources(Map.of(), Map.of(), List.of(), why, null, null);
    }

    /** Names the cleaned sources, however they were packed. */
    public String hash() {
        return new ContentHash().add(main).add(tests).hex();
    }

    /** The same submission with other sources for its game. */
    public SubmissionSources withMain(Map<String, String> sources) {
        return new SubmissionSources(sources, tests, notes, refusal, null, kitRevision);
    }
}
