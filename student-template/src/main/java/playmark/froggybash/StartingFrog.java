package playmark.froggybash;

import java.util.List;
import java.util.Optional;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameWorld;

/**
 * A frog as it is before the first tick.
 *
 * @param x its centre's distance from the left wall
 * @param y its centre's distance below the top of the room
 * @param vx how far it goes to the right in a tick
 * @param vy how far it goes down in a tick
 * @param radius half its width
 */
public record StartingFrog(double x, double y, double vx, double vy, double radius) {
    static final String FILE = "frogs.txt";

    private static final List<StartingFrog> USUAL =
            List.of(new StartingFrog(200, 30, 1.5, 1.4, 10), new StartingFrog(100, 30, -1.5, 1.4, 10));

    /** Returns this match's frogs, oldest first: the usual two, unless a scenario or a test gave a board. */
    public static List<StartingFrog> loadAll(GameWorld world) {
        Optional<String> board = world.readGameFile(FILE);
        try {
            return board.isEmpty() ? USUAL : FrogParser.parse(FILE, board.get());
        } catch (BadLevelException bad) {
            // Boards are checked before they are played, so students are spared a checked exception.
            throw new IllegalArgumentException(bad.getMessage(), bad);
        }
    }
}
