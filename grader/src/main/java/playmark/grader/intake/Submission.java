package playmark.grader.intake;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.Digest;

/**
 * One student's cleaned sources.
 *
 * @param main the game's source texts, by the path that their package and class give them: {@code game/Player.java}
 * @param tests the tests' source texts, likewise
 * @param notes what was mended or left out, for the student
 * @param refusal why there is nothing to grade, if there is not
 * @param fallback the same sources mended further, to be graded only if these do not compile and those do
 */
public record Submission(
        Map<String, String> main,
        Map<String, String> tests,
        List<String> notes,
        @Nullable String refusal,
        @Nullable Submission fallback) {

    public static Submission refused(String why) {
        return new Submission(Map.of(), Map.of(), List.of(), why, null);
    }

    /** Names the cleaned sources, however they were packed. */
    public String hash() {
        return new Digest().add(main).add(tests).hex();
    }

    /** The same submission with other sources for its game. */
    public Submission withMain(Map<String, String> sources) {
        return new Submission(sources, tests, notes, refusal, null);
    }
}
