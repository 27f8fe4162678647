package playmark.grader.app.play;

import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.skeleton.GameStatus;

/** Says why a level has started with nothing to play. */
final class EmptyBoardHint {
    private EmptyBoardHint() {}

    /** The hint for a frame of {@code init}, or null if it needs none. */
    static @Nullable String of(Frame first, MatchSetup match, String worldClass) {
        if (first.status() == GameStatus.LEVEL_ERROR) {
            return match.problemOfLevel(first.level()).orElse(null);
        }
        if (first.status() != GameStatus.CONTINUE_GAME || !first.objects().isEmpty()) {
            return null;
        }
        return "init() put nothing on the board. Start in " + worldClass.replaceAll(".*\\.", "")
                + ".init(), with the handout's first milestone. Then save, and press R to play the new code.";
    }
}
