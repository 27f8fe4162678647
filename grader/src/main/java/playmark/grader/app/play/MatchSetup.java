package playmark.grader.app.play;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.WorkLimits;
import playmark.stage.DiceScript;
import playmark.stage.Setup;

/**
 * What is to be played.
 *
 * @param solution what the player is told that the code is called
 * @param levels the folder of levels, or null if it is the assignment's own
 * @param ownFiles whether the set-up's files are the player's choice, and not that folder's
 */
public record MatchSetup(
        Game game,
        WorkLimits limits,
        String solution,
        @Nullable Path levels,
        boolean ownFiles,
        Setup setup) {
    /**
     * Reads the levels, and refuses a first level that is not among them, unless the board is free and so may need
     * none. A bad one is the solution's to find.
     */
    public static MatchSetup of(Assignment assignment, String solution, @Nullable Path levels, int level, long seed) {
        Game game = assignment.game();
        if (!game.board().grid() && level != 0) {
            throw new InputException(game.title() + " is played in single matches, so it has no --level");
        }
        Path own = assignment.defaults().levels();
        Path folder = levels != null ? levels : own;
        Map<String, String> options =
                game.optionsInLevels() ? Map.of() : assignment.defaults().options();
        var setup = new Setup(
                LevelFolderReader.read(folder, game), level, Setup.STARTING_LIVES, seed, DiceScript.NONE, options);
        if (game.board().grid() && !setup.files().containsKey(game.levelFileName(level))) {
            throw new InputException(folder, "has no level " + level + " (" + game.levelFileName(level) + ")");
        }
        boolean isOwn =
                folder.toAbsolutePath().normalize().equals(own.toAbsolutePath().normalize());
        return new MatchSetup(game, assignment.limits().perTickOnly(), solution, isOwn ? null : folder, false, setup);
    }

    /** The same match with these options over its own. It throws the reason if they cannot be played. */
    public MatchSetup withOptions(Map<String, String> given) {
        if (given.isEmpty()) {
            return this;
        }
        if (game.optionsInLevels()) {
            throw new InputException(game.title() + " reads its options from its level files, so set them there");
        }
        Map<String, String> options = new LinkedHashMap<>(setup.options());
        options.putAll(given);
        try {
            game.checkOptions(options);
        } catch (IllegalArgumentException unplayable) {
            throw new InputException(String.valueOf(unplayable.getMessage()));
        }
        return with(ownFiles, setup.files(), options);
    }

    /** The name of the file that the game reads first. */
    String firstFile() {
        return game.levelFileName(setup.level());
    }

    /** The same match on a level with this text. */
    MatchSetup startingWith(String text) {
        return text.equals(setup.files().get(firstFile()))
                ? this
                : with(true, Map.of(firstFile(), text), setup.options());
    }

    MatchSetup withSeed(long seed) {
        return new MatchSetup(game, limits, solution, levels, ownFiles, setup.withSeed(seed));
    }

    private MatchSetup with(boolean own, Map<String, String> files, Map<String, String> options) {
        var changed = new Setup(files, setup.level(), setup.lives(), setup.seed(), setup.dice(), options);
        return new MatchSetup(game, limits, solution, levels, own, changed);
    }
}
