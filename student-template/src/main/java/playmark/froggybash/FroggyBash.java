package playmark.froggybash;

import java.util.List;
import playmark.arcade.Button;
import playmark.engine.Game;
import playmark.engine.Option;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.stage.Ids;
import playmark.text.Resources;

/** Describes Froggy Bash to the grader and the displays. Your tests give one to {@code TestMatch}. */
public final class FroggyBash implements Game {
    static final int WIDTH = 300;

    @Override
    public String id() {
        return "froggy-bash";
    }

    @Override
    public String title() {
        return "Froggy Bash";
    }

    @Override
    public Board board() {
        return Board.free(WIDTH, 150, 60, 0.01);
    }

    @Override
    public List<Look> sprites() {
        return List.of(
                Look.of(SpriteId.STREAM, '|', "stream"),
                Look.of(SpriteId.PLAYER, '@', "player", PlayerLook.values()),
                Look.of(SpriteId.FROG, 'F', "frog"));
    }

    @Override
    public List<Dial> gauges() {
        return List.of(Dial.of(GaugeId.TIME, "the time left"));
    }

    @Override
    public List<String> sounds() {
        return Ids.all(SoundId.values());
    }

    @Override
    public List<String> keys() {
        return Ids.all(Button.A, Button.D, Button.LEFT, Button.RIGHT, Button.L, Button.UP, Button.M);
    }

    @Override
    public List<Die<?>> dice() {
        return List.of(Dice.SPAWN_CHANCE, Dice.SPAWN_X, Dice.SPAWN_HEADING, Dice.SPAWN_FALL, Dice.SPAWN_SIZE);
    }

    @Override
    public String art() {
        return Resources.text(
                FroggyBash.class, "art.js", "room.js", "creatures.js", "hud.js", "screens.js", "music.js");
    }

    @Override
    public List<Option> options() {
        return Options.ALL;
    }

    @Override
    public String levelFileName(int level) {
        return StartingFrog.FILE;
    }

    @Override
    public boolean isLevelFile(String fileName) {
        return fileName.equalsIgnoreCase(StartingFrog.FILE);
    }

    @Override
    public void checkLevel(String fileName, String text) throws BadLevelException {
        FrogParser.parse(fileName, text);
    }
}
