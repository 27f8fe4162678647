package playmark.grader.scenario;

import playmark.engine.Frame;
import playmark.stage.Ids;

/** A number that the skeleton keeps for a game. */
public enum Counter {
    SCORE,
    LIVES,
    LEVEL;

    /** Its key in a condition. */
    public String key() {
        return Ids.of(name());
    }

    public int in(Frame frame) {
        return switch (this) {
            case SCORE -> frame.score();
            case LIVES -> frame.lives();
            case LEVEL -> frame.level();
        };
    }
}
