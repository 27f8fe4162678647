package playmark.skeleton;

/** What {@link GameWorld#init()} and {@link GameWorld#move()} tell the controller. */
public enum GameStatus {
    /** From either method: play goes on. */
    CONTINUE_GAME,
    /**
     * From {@code move}, once you have taken a life. The controller calls {@code cleanUp}, and then {@code init} for
     * the same level if a life is left.
     */
    PLAYER_DIED,
    /** From {@code move}. The controller raises the level number, then calls {@code cleanUp} and {@code init}. */
    FINISHED_LEVEL,
    /** From {@code init}: level 0 has no file. The game ends. */
    NO_FIRST_LEVEL,
    /** From {@code init}: a later level has no file. The game ends, won. */
    PLAYER_WON,
    /** From {@code init}: the level's file is bad. The game ends. */
    LEVEL_ERROR
}
