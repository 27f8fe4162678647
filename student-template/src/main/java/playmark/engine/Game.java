package playmark.engine;

import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;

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
    String studentPackage();

    Board board();

    /** The sprites, from the one drawn lowest to the one drawn on top. */
    List<Look> sprites();

    List<String> sounds();

    List<String> keys();

    List<Die<?>> dice();

    /** The text of a plain script that draws the game in a browser, makes its sounds and maps the keyboard to it. */
    String art();

    /** The options that scenarios may set, each with the value that it has unless they or the assignment do. */
    Map<String, String> defaultOptions();

    /**
     * Checks a whole set of options.
     *
     * @throws IllegalArgumentException with the cause, if they cannot be played
     */
    void checkOptions(Map<String, String> options);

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
    String inlineLevel(String board, Map<String, String> options) throws BadLevelException;

    /** The size of the playing field in the game's own units, and its pace. */
    record Board(int width, int height, int ticksPerSecond) {}

    /**
     * How a sprite is named and drawn in text.
     *
     * @param label its name in a sentence
     */
    record Look(String id, char symbol, String label) {}
}
