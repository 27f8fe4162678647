package playmark.bugblast;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import playmark.engine.Game;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.skeleton.Key;
import playmark.stage.Ids;
import playmark.text.Resources;

/** Describes Bug Blast to the grader and the displays. It is not for students' code. */
public final class BugBlast implements Game {
    private static final List<Look> SPRITES = List.of(
            Look.of(SpriteId.EXIT, 'e', "exit"),
            Look.of(SpriteId.PERMANENT_BRICK, '#', "permanent brick"),
            Look.of(SpriteId.DESTROYABLE_BRICK, '*', "destroyable brick"),
            Look.of(SpriteId.EXTRA_LIFE, 'L', "extra-life goodie"),
            Look.of(SpriteId.WALK_THROUGH, 'W', "walk-through goodie"),
            Look.of(SpriteId.MORE_SPRAYERS, 'M', "more-sprayers goodie"),
            Look.of(SpriteId.SPRAYER, 'o', "sprayer"),
            Look.of(SpriteId.SPRAY, '+', "spray"),
            Look.of(SpriteId.SIMPLE_ZUMI, 's', "Simple Zumi"),
            Look.of(SpriteId.COMPLEX_ZUMI, 'c', "Complex Zumi"),
            Look.of(SpriteId.PLAYER, '@', "player"));

    @Override
    public String id() {
        return "bug-blast";
    }

    @Override
    public String title() {
        return "Bug Blast";
    }

    @Override
    public Board board() {
        return Board.grid(Level.WIDTH, Level.HEIGHT, 20);
    }

    @Override
    public List<Look> sprites() {
        return SPRITES;
    }

    @Override
    public List<String> sounds() {
        return Ids.all(SoundId.values());
    }

    @Override
    public List<String> keys() {
        return Ids.all(Key.values());
    }

    @Override
    public List<Die<?>> dice() {
        return List.of(Dice.DIRECTION, Dice.GOODIE_DROP, Dice.GOODIE_KIND);
    }

    @Override
    public String art() {
        return Resources.text(
                BugBlast.class, "art.js", "brushes.js", "garden.js", "creatures.js", "things.js", "sounds.js");
    }

    @Override
    public Map<String, String> defaultOptions() {
        Map<String, String> options = new LinkedHashMap<>();
        for (LevelOption option : LevelOption.values()) {
            options.put(option.nameInFile, Integer.toString(option.quietValue));
        }
        return options;
    }

    @Override
    public void checkOptions(Map<String, String> options) {
        try {
            InlineMaze.toLevel("#@\n##", options);
        } catch (BadLevelException bad) {
            throw new IllegalArgumentException(bad.reason(), bad);
        }
    }

    @Override
    public boolean optionsInLevels() {
        return true;
    }

    @Override
    public String levelFileName(int level) {
        return String.format(Locale.ROOT, "level%02d.dat", level);
    }

    @Override
    public boolean isLevelFile(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".dat");
    }

    @Override
    public void checkLevel(String fileName, String text) throws BadLevelException {
        LevelParser.parse(fileName, text);
    }

    @Override
    public String inlineLevel(String board, Map<String, String> options) throws BadLevelException {
        return InlineMaze.toLevel(board, options);
    }
}
