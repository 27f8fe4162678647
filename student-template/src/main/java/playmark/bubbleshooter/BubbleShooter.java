package playmark.bubbleshooter;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playmark.engine.Game;
import playmark.engine.Option;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.stage.Ids;
import playmark.text.Resources;

/** Describes Bubble Shooter to the grader and the displays. Your tests give one to {@code TestMatch}. */
public final class BubbleShooter implements Game {
    private static final List<Look> SPRITES = List.of(
            Look.of(SpriteId.GUIDE, '.', "guide line"),
            Look.of(SpriteId.BUBBLE, 'o', "bubble", Colour.values()),
            Look.of(Decoration.POPPING, '*', "popping bubble", Colour.values()).asDecoration(),
            Look.of(Decoration.FALLING, 'v', "falling bubble", Colour.values()).asDecoration(),
            Look.of(SpriteId.CANNON, 'A', "cannon"),
            Look.of(Decoration.RECOIL, '^', "recoil").asDecoration(),
            Look.of(SpriteId.SHOT, '@', "shot", Colour.values()));

    @Override
    public String id() {
        return "bubble-shooter";
    }

    @Override
    public String title() {
        return "Bubble Shooter";
    }

    @Override
    public Board board() {
        return Board.free(Field.WIDTH, Field.HEIGHT, 60, 0.01);
    }

    @Override
    public List<Look> sprites() {
        return SPRITES;
    }

    @Override
    public Optional<Centre> cell(int row, int column) {
        if (!Field.hasCell(row, column)) {
            return Optional.empty();
        }
        double across = column + (row % 2 == 0 ? 0.5 : 1);
        return Optional.of(new Centre(across * Field.DIAMETER, (row + 0.5) * Field.DIAMETER));
    }

    @Override
    public List<String> sounds() {
        return Ids.all(SoundId.values());
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public List<Die<?>> dice() {
        return List.of(Dice.BOARD, Dice.AMMO);
    }

    @Override
    public String art() {
        return Resources.text(BubbleShooter.class, "art.js", "bubbles.js", "reef.js", "screens.js", "sounds.js");
    }

    @Override
    public List<Option> options() {
        return Options.ALL;
    }

    @Override
    public String levelFileName(int level) {
        return Layout.FILE;
    }

    @Override
    public boolean isLevelFile(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".txt");
    }

    @Override
    public void checkLevel(String fileName, String text) throws BadLevelException {
        LayoutParser.parse(fileName, text);
    }
}
