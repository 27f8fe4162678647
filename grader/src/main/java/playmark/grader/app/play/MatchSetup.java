package playmark.grader.app.play;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.WorkLimits;
import playmark.skeleton.BadLevelException;
import playmark.stage.DiceScript;
import playmark.stage.Setup;

/**
 * What is to be played.
 *
 * @param solution what the player is told that the code is called
 * @param folder the folder of levels
 * @param usualFolder whether that is the assignment's own
 * @param chosenFile the name of the file that the player chose in place of the first level, if any
 */
public record MatchSetup(
        Game game,
        WorkLimits limits,
        String solution,
        Path folder,
        boolean usualFolder,
        @Nullable String chosenFile,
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
        return new MatchSetup(game, assignment.limits().perTickOnly(), solution, folder, isOwn, null, setup);
    }

    /** The match as it was given, on what the levels folder holds now. */
    MatchSetup withSavedLevels() {
        return with(null, LevelFolderReader.read(folder, game), setup.options());
    }

    /** What the game's loader says against a level, with the file and the line. */
    Optional<String> problemOfLevel(int level) {
        String file = game.levelFileName(level);
        String text = setup.files().get(file);
        try {
            if (text != null) {
                game.checkLevel(chosenFile != null ? chosenFile : file, text);
            }
            return Optional.empty();
        } catch (BadLevelException bad) {
            return Optional.ofNullable(bad.getMessage());
        }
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
        return with(chosenFile, setup.files(), options);
    }

    /** The name of the file that the game reads first. */
    String firstFile() {
        return game.levelFileName(setup.level());
    }

    /** The same match on a level with this name and text. */
    MatchSetup startingWith(String name, String text) {
        return text.equals(setup.files().get(firstFile()))
                ? this
                : with(name, Map.of(firstFile(), text), setup.options());
    }

    MatchSetup withSeed(long seed) {
        return new MatchSetup(game, limits, solution, folder, usualFolder, chosenFile, setup.withSeed(seed));
    }

    private MatchSetup with(@Nullable String chosen, Map<String, String> files, Map<String, String> options) {
        var changed = new Setup(files, setup.level(), setup.lives(), setup.seed(), setup.dice(), options);
        return new MatchSetup(game, limits, solution, folder, usualFolder, chosen, changed);
    }
}
