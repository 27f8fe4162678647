package playmark.grader.scenario;

import playmark.skeleton.GameStatus;

/** How a game has ended, if it has. */
public enum Ending {
    NONE,
    WON,
    LOST,
    NO_FIRST_LEVEL,
    LEVEL_ERROR;

    /** The ending of a game whose last frame has this status. */
    public static Ending after(GameStatus status) {
        return switch (status) {
            case PLAYER_WON -> WON;
            case PLAYER_DIED -> LOST;
            case NO_FIRST_LEVEL -> NO_FIRST_LEVEL;
            case LEVEL_ERROR -> LEVEL_ERROR;
            case CONTINUE_GAME, FINISHED_LEVEL -> NONE;
        };
    }
}
