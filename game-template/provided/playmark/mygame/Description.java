package playmark.mygame;

import java.util.List;
import playmark.engine.Game;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.skeleton.Key;
import playmark.stage.Ids;
import playmark.text.Resources;

/** Describes My Game to the grader and the displays. It is not for students' code. */
public final class Description implements Game {
    /** Must equal {@code game} in assignment.yaml. */
    @Override
    public String id() {
        return "my-game";
    }

    @Override
    public String title() {
        return "My Game";
    }

    /** Columns, rows and ticks a second. */
    @Override
    public Board board() {
        return Board.grid(Level.WIDTH, Level.HEIGHT, 20);
    }

    /** Lists every sprite, the lowest first, with its character and its name in reports. */
    @Override
    public List<Look> sprites() {
        return List.of(
                Look.of(SpriteId.WALL, '#', "wall"),
                Look.of(SpriteId.COIN, 'c', "coin"),
                Look.of(SpriteId.GUARD, 'g', "guard"),
                Look.of(SpriteId.PLAYER, '@', "player"));
    }

    @Override
    public List<String> sounds() {
        return Ids.all(SoundId.values());
    }

    @Override
    public List<String> keys() {
        return Ids.all(Key.values());
    }

    /** Lists every die, so that scenarios can script it. */
    @Override
    public List<Die<?>> dice() {
        return List.of(Dice.DIRECTION);
    }

    @Override
    public String art() {
        return Resources.text(Description.class, "art.js");
    }

    @Override
    public String levelFileName(int level) {
        return Level.fileName(level);
    }

    @Override
    public boolean isLevelFile(String fileName) {
        return fileName.matches("(?i)level.*\\.txt");
    }

    /** Also checks a scenario's {@code maze}, which is a whole level file unless you override {@code inlineLevel}. */
    @Override
    public void checkLevel(String fileName, String text) throws BadLevelException {
        Level.parse(fileName, text);
    }
}
