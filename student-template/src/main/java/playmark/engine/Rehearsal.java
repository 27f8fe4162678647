package playmark.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Sound;
import playmark.skeleton.Sprite;
import playmark.stage.DiceScript;
import playmark.stage.Ids;
import playmark.stage.Input;
import playmark.stage.Setup;
import playmark.stage.Shown;
import playmark.text.Spelling;

/** A game played inside a unit test, with no files and no display. Students' test helpers are built on it. */
public final class Rehearsal {
    private final Game game;
    private final GameWorld world;
    private final Map<String, String> options;
    private final List<String> boards = new ArrayList<>();
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, List<String>> dice = new HashMap<>();
    private final List<Frame> frames = new ArrayList<>();
    private @Nullable GameController controller;

    public Rehearsal(Game game, GameWorld world) {
        this.game = game;
        this.world = world;
        this.options = new LinkedHashMap<>(game.defaultOptions());
    }

    /** Adds the next level, as an inline board. */
    public void addBoard(String... rows) {
        boards.add(String.join("\n", rows));
    }

    public void setOption(String name, String value) {
        if (options.replace(name, value) == null) {
            throw new IllegalArgumentException(Spelling.unknown("option", name, options.keySet()));
        }
    }

    public void addFile(String name, String text) {
        files.put(name, text);
    }

    public void script(Die<?> die, Object[] faces) {
        dice.put(
                die.name(),
                Arrays.stream(faces).map(face -> Ids.of(String.valueOf(face))).toList());
    }

    /**
     * Calls the world's {@code init}.
     *
     * @throws IllegalArgumentException if a board or the options are not valid
     */
    public void start() {
        game.checkOptions(options);
        for (int level = 0; level < boards.size(); level++) {
            try {
                files.put(game.levelFileName(level), game.inlineLevel(boards.get(level), options));
            } catch (BadLevelException bad) {
                throw new IllegalArgumentException(bad.getMessage(), bad);
            }
        }
        var setup = new Setup(files, 0, Setup.STARTING_LIVES, 0, new DiceScript(dice, List.of()), options);
        controller = new GameController(world, setup, frames::add);
        controller.start();
    }

    public void tick(Input input) {
        started().tick(input);
    }

    public boolean isOver() {
        return started().isOver();
    }

    /** What the latest {@code move} returned, or what {@code init} did if that came first or ended the game. */
    public GameStatus status() {
        Frame last = last();
        boolean restarted = last.init() && !last.endsGame() && frames.size() > 1;
        return restarted ? frames.get(frames.size() - 2).status() : last.status();
    }

    /** The visible objects with a sprite, oldest first. */
    public List<Shown> shown(Sprite sprite) {
        String id = Ids.of(sprite.name());
        return last().objects().stream()
                .filter(shown -> shown.sprite().equals(id))
                .toList();
    }

    public int timesPlayed(Sound sound) {
        String id = Ids.of(sound.name());
        return (int) frames.stream()
                .flatMap(frame -> frame.sounds().stream())
                .filter(id::equals)
                .count();
    }

    public Frame last() {
        started();
        return frames.get(frames.size() - 1);
    }

    private GameController started() {
        if (controller == null) {
            throw new IllegalStateException("call start() first");
        }
        return controller;
    }
}
