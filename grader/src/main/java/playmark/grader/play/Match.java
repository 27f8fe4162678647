package playmark.grader.play;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.scenario.LevelFolder;
import playmark.grader.trace.Limits;
import playmark.stage.DiceScript;
import playmark.stage.Setup;

/**
 * What is to be played.
 *
 * @param solution what the player is told that the code is called
 * @param levels the folder of levels, or null if it is the assignment's own
 */
public record Match(
        Game game, Limits limits, String solution, @Nullable Path levels, Setup setup) {
    /** Reads the levels, and refuses a first level that is not among them. A bad one is the solution's to find. */
    public static Match of(Assignment assignment, String solution, @Nullable Path levels, int level, long seed) {
        Game game = assignment.game();
        Path own = assignment.defaults().levels();
        Path folder = levels != null ? levels : own;
        var setup = new Setup(LevelFolder.read(folder, game), level, Setup.STARTING_LIVES, seed, DiceScript.NONE);
        if (!setup.files().containsKey(game.levelFileName(level))) {
            throw new InputException(
                    TextFile.name(folder) + ": has no level " + level + " (" + game.levelFileName(level) + ")");
        }
        boolean isOwn =
                folder.toAbsolutePath().normalize().equals(own.toAbsolutePath().normalize());
        return new Match(game, assignment.limits().perTickOnly(), solution, isOwn ? null : folder, setup);
    }
}
