package playmark.grader.base.condition;

import java.util.List;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.skeleton.GameStatus;
import playmark.stage.Ids;

/** How a game has ended, if it has. */
public enum GameEnding {
    NONE,
    WON,
    LOST,
    NO_FIRST_LEVEL,
    LEVEL_ERROR,
    DRAW,
    PLAYER_1_WON,
    PLAYER_2_WON;

    /** The ending of a game whose last frame has this status, and names no outcome. */
    public static GameEnding after(GameStatus status) {
        return switch (status) {
            case PLAYER_WON -> WON;
            case PLAYER_DIED -> LOST;
            case NO_FIRST_LEVEL -> NO_FIRST_LEVEL;
            case LEVEL_ERROR -> LEVEL_ERROR;
            default -> NONE;
        };
    }

    /** The ending that a frame brings, if any. */
    public static GameEnding in(Frame frame) {
        if (!frame.endsGame()) {
            return NONE;
        }
        return List.of(values()).stream()
                .filter(ending -> ending.id().equals(frame.panel().outcome()))
                .findFirst()
                .orElseGet(() -> after(frame.status()));
    }

    /** Those that a game's scenarios may name. */
    public static List<GameEnding> of(Game game) {
        return game.board().grid() ? List.of(NONE, WON, LOST, NO_FIRST_LEVEL, LEVEL_ERROR) : List.of(values());
    }

    /** Follows "the game ended". */
    public String how(Game game) {
        return switch (this) {
            case WON -> "with a win";
            case LOST -> game.board().grid() ? "with the last life lost" : "with a loss";
            case DRAW -> "in a draw";
            case PLAYER_1_WON -> "with a win for player 1";
            case PLAYER_2_WON -> "with a win for player 2";
            case NO_FIRST_LEVEL -> "with NO_FIRST_LEVEL";
            case LEVEL_ERROR -> "with LEVEL_ERROR";
            case NONE -> throw new IllegalArgumentException("the game has not ended");
        };
    }

    /** As a scenario spells it. */
    public String id() {
        return this == NONE ? "false" : Ids.of(name());
    }
}
