package playmark.bugblast;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameWorld;

/** A level as its file describes it: twelve options and a maze. It never changes during play. */
public class Level {
    /** The number of columns. */
    public static final int WIDTH = 15;

    /** The number of rows. */
    public static final int HEIGHT = 15;

    private final Map<LevelOption, Integer> options;
    private final List<List<MazeEntry>> rowsFromTop;

    Level(Map<LevelOption, Integer> options, List<List<MazeEntry>> rowsFromTop) {
        this.options = options;
        this.rowsFromTop = rowsFromTop;
    }

    /**
     * Reads a level.
     *
     * @param world your world
     * @param fileName the file's name with no folder, such as {@code level00.dat}
     * @return the level, or nothing if there is no such file
     * @throws BadLevelException if the file exists but is not a valid level
     */
    public static Optional<Level> load(GameWorld world, String fileName) throws BadLevelException {
        Optional<String> text = world.readGameFile(fileName);
        return text.isEmpty() ? Optional.empty() : Optional.of(LevelParser.parse(fileName, text.get()));
    }

    /**
     * Returns what starts on a square. (0, 0) is the bottom-left one, so the file's first row has y = 14.
     *
     * @throws IndexOutOfBoundsException if the square is off the board
     */
    public MazeEntry getContentsOf(int x, int y) {
        if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) {
            throw new IndexOutOfBoundsException("(" + x + ", " + y + ") is off the board: x and y run from 0 to 14");
        }
        return rowsFromTop.get(HEIGHT - 1 - y).get(x);
    }

    /** Returns an option's value, from 0 to 1,000,000. */
    public int getOptionValue(LevelOption option) {
        Integer value = options.get(option);
        if (value == null) {
            throw new NullPointerException("getOptionValue was given null");
        }
        return value;
    }
}
