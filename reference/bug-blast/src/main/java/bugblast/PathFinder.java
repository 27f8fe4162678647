package bugblast;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import playmark.bugblast.Direction;
import playmark.bugblast.Level;

/** Finds shortest paths by breadth-first search. It knows nothing of the rules, only which squares are blocked. */
final class PathFinder {
    /** A path, cut down to what matters: where it ends and how it began. */
    private record Path(int x, int y, Direction firstStep) {}

    private PathFinder() {}

    /**
     * Returns the first step of a shortest path from one actor to another, or nothing if there is no path.
     *
     * <p>The queue gives paths back shortest first, and equally long ones in the order of their first steps. So a tie
     * goes to the direction that {@link Direction} lists first.
     *
     * @param blocked the squares to keep off, as {@code blocked[x][y]}; the board's border must be among them
     */
    static Optional<Direction> firstStep(boolean[][] blocked, Actor from, Actor to) {
        boolean[][] visited = new boolean[Level.WIDTH][Level.HEIGHT];
        Queue<Path> paths = new ArrayDeque<>();
        for (Direction first : Direction.values()) {
            paths.add(new Path(from.getX() + first.dx(), from.getY() + first.dy(), first));
        }
        while (!paths.isEmpty()) {
            Path path = paths.remove();
            if (blocked[path.x()][path.y()] || visited[path.x()][path.y()]) {
                continue;
            }
            if (to.isAt(path.x(), path.y())) {
                return Optional.of(path.firstStep());
            }
            visited[path.x()][path.y()] = true;
            for (Direction next : Direction.values()) {
                paths.add(new Path(path.x() + next.dx(), path.y() + next.dy(), path.firstStep()));
            }
        }
        return Optional.empty();
    }
}
