package playmark.basementwarfare;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import playmark.arcade.Button;
import playmark.arcade.Point;
import playmark.engine.Game;
import playmark.engine.Option;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.stage.Ids;
import playmark.text.Resources;

/** Describes Basement Warfare to the grader and the displays. Your tests give one to {@code TestMatch}. */
public final class BasementWarfare implements Game {
    private static final List<Look> SPRITES = List.of(
            Look.of(SpriteId.WALL, '#', "wall"),
            Look.of(SpriteId.CRATE, 'c', "crate", CrateLook.values()),
            Look.of(SpriteId.AMMO_DROP, 'A', "ammo drop"),
            Look.of(SpriteId.HEALTH_DROP, 'H', "health drop"),
            Look.of(SpriteId.SHIELD_DROP, 'S', "shield drop"),
            Look.of(SpriteId.SPEED_DROP, 'F', "speed drop"),
            Look.of(SpriteId.DAMAGE_DROP, 'D', "damage drop"),
            Look.of(SpriteId.MOUSE, 'm', "mouse"),
            Look.of(SpriteId.BULLET, '*', "bullet"),
            Look.of(SpriteId.PLAYER_1, '1', "first player", PlayerLook.values()),
            Look.of(SpriteId.PLAYER_2, '2', "second player", PlayerLook.values()));

    private static final List<Dial> GAUGES = List.of(
            Dial.of(GaugeId.TIME, "the time"),
            Dial.of(GaugeId.OVERTIME, "overtime"),
            Dial.of(GaugeId.HEALTH_1, "player 1's health"),
            Dial.of(GaugeId.HEALTH_2, "player 2's health"),
            Dial.of(GaugeId.AMMO_1, "player 1's ammo"),
            Dial.of(GaugeId.AMMO_2, "player 2's ammo"),
            Dial.of(GaugeId.SHIELD_1, "player 1's shield"),
            Dial.of(GaugeId.SHIELD_2, "player 2's shield"));

    private static final List<String> KEYS = Ids.all(new Button[] {
        Button.W, Button.S, Button.A, Button.D, Button.SPACE, Button.Q,
        Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ENTER, Button.BACKSLASH
    });

    /** Beside text, what drawing and writing programs save: such a map is refused with a reason, not passed over. */
    private static final List<String> MAP_ENDINGS = List.of(".txt", ".bmp", ".rtf", ".doc", ".docx", ".odt");

    @Override
    public String id() {
        return "basement-warfare";
    }

    @Override
    public String title() {
        return "Basement Warfare";
    }

    @Override
    public Board board() {
        return Board.free(Arena.COLUMNS * Arena.CELL_SIZE, Arena.ROWS * Arena.CELL_SIZE, 60, 0.01);
    }

    @Override
    public List<Look> sprites() {
        return SPRITES;
    }

    @Override
    public List<Dial> gauges() {
        return GAUGES;
    }

    @Override
    public Optional<Centre> cell(int row, int column) {
        if (!Arena.hasCell(row, column)) {
            return Optional.empty();
        }
        Point centre = Arena.centreOf(row, column);
        return Optional.of(new Centre(centre.x(), centre.y()));
    }

    @Override
    public List<String> sounds() {
        return Ids.all(SoundId.values());
    }

    @Override
    public List<String> keys() {
        return KEYS;
    }

    @Override
    public List<Die<?>> dice() {
        return List.of(Dice.DROP, Dice.HEADING, Dice.WHIM, Dice.TURN);
    }

    @Override
    public String art() {
        return Resources.text(
                BasementWarfare.class, "art.js", "cellar.js", "fighters.js", "hud.js", "screens.js", "sounds.js");
    }

    @Override
    public List<Option> options() {
        return Options.ALL;
    }

    @Override
    public String levelFileName(int level) {
        return Arena.FILE_NAME;
    }

    @Override
    public boolean isLevelFile(String fileName) {
        return MAP_ENDINGS.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }

    @Override
    public void checkLevel(String fileName, String text) throws BadLevelException {
        MapParser.parse(fileName, text);
    }

    @Override
    public String inlineLevel(String board, Map<String, String> options) throws BadLevelException {
        return InlineMap.toMap(board);
    }
}
