package playmark.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.skeleton.Sprite;
import playmark.stage.Ids;
import playmark.text.Spelling;

/** All that the grader and the displays know of one game. Each game's provided part offers one as a service. */
public interface Game {
    /** Finds every game on the class path. */
    static List<Game> all() {
        return ServiceLoader.load(Game.class, Game.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** The name in folders and on the command line. */
    String id();

    /** The name for people. */
    String title();

    /** The package of the game's own classes that students may use, beside {@code playmark.skeleton}. */
    default String studentPackage() {
        return getClass().getPackageName();
    }

    Board board();

    /** The sprites, from the one drawn lowest to the one drawn on top. */
    List<Look> sprites();

    /** The sprites that are graded: all but the decorations. */
    default List<Look> gradedSprites() {
        return sprites().stream().filter(look -> !look.decoration()).toList();
    }

    /** The named numbers on the display, beside score, lives and level. */
    default List<Dial> gauges() {
        return List.of();
    }

    /** The centre of a cell, if the game lays things out in cells and has this one. */
    default Optional<Centre> cell(int row, int column) {
        return Optional.empty();
    }

    /** The sounds, and any tracks of music. */
    List<String> sounds();

    List<String> keys();

    List<Die<?>> dice();

    /** The text of a plain script that draws the game in a browser, makes its sounds and maps the keyboard to it. */
    String art();

    /** What can be chosen for a match, unless the game keeps its {@link #optionsInLevels options in levels}. */
    default List<Option> options() {
        return List.of();
    }

    /** The options that scenarios may set, each with the value that it has unless they or the assignment do. */
    default Map<String, String> defaultOptions() {
        Map<String, String> usual = new LinkedHashMap<>();
        options().forEach(option -> usual.put(option.name(), option.usual()));
        return usual;
    }

    /**
     * Checks a whole set of options.
     *
     * @throws IllegalArgumentException with the cause, if they cannot be played
     */
    default void checkOptions(Map<String, String> options) {
        options.forEach((name, value) -> options().stream()
                .filter(option -> option.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        Spelling.unknown("option", name, defaultOptions().keySet())))
                .checked(value));
    }

    /** Whether options are written into level files. If not, they reach the world beside the files. */
    default boolean optionsInLevels() {
        return false;
    }

    /** The name of the file that a level is read from. */
    String levelFileName(int level);

    /** Whether a file's name is that of a level of this game. */
    boolean isLevelFile(String fileName);

    /** Checks a level file as the game's loader does. */
    void checkLevel(String fileName, String text) throws BadLevelException;

    /**
     * Turns a scenario's inline board and its checked options into the text of a level file.
     *
     * @throws BadLevelException with a line and column counted within {@code board}
     */
    default String inlineLevel(String board, Map<String, String> options) throws BadLevelException {
        checkLevel("board", board);
        return board;
    }

    /**
     * The size of the playing field in the game's own units, and its pace.
     *
     * @param grid whether objects stand on whole squares, with y upward; if not, a position is a centre, with y downward
     * @param tolerance by how much two positions, sizes or angles may differ and still be equal
     */
    record Board(int width, int height, int ticksPerSecond, boolean grid, double tolerance) {
        public static Board grid(int columns, int rows, int ticksPerSecond) {
            return new Board(columns, rows, ticksPerSecond, true, 1e-6);
        }

        public static Board free(int width, int height, int ticksPerSecond, double tolerance) {
            return new Board(width, height, ticksPerSecond, false, tolerance);
        }
    }

    /**
     * How a sprite is named and drawn in text.
     *
     * @param label its name in a sentence
     * @param variants the looks that it can be given, such as colours
     * @param decoration whether grading ignores it
     */
    record Look(String id, char symbol, String label, List<String> variants, boolean decoration) {
        /** A graded sprite. */
        public static Look of(Sprite sprite, char symbol, String label, Enum<?>... variants) {
            return new Look(Ids.of(sprite.name()), symbol, label, Ids.all(variants), false);
        }

        /** The same sprite, ignored by grading. */
        public Look asDecoration() {
            return new Look(id, symbol, label, variants, true);
        }
    }

    /**
     * How a gauge is named.
     *
     * @param label its name in a sentence, such as {@code player 1's health}
     */
    record Dial(String id, String label) {
        public static Dial of(Enum<?> gauge, String label) {
            return new Dial(Ids.of(gauge.name()), label);
        }
    }

    /** The middle of a cell, in the board's units. */
    record Centre(double x, double y) {}
}
