package arcade.maze.grid;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds shortest paths by spreading rings outward from the goal. */
public final class Routes {
    private Routes() {}

    /** The first square of a shortest path, if there is a path. Ties go left, right, up, down. */
    public static Optional<Cell> firstStep(Cell start, Cell goal, Predicate<Cell> open) {
        Set<Cell> seen = new HashSet<>();
        Set<Cell> ring = open.test(goal) ? Set.of(goal) : Set.of();
        while (!ring.isEmpty()) {
            Optional<Cell> step =
                    start.neighbours().stream().filter(ring::contains).findFirst();
            if (step.isPresent()) {
                return step;
            }
            seen.addAll(ring);
            ring = ring.stream()
                    .flatMap(cell -> cell.neighbours().stream())
                    .filter(cell -> !seen.contains(cell) && open.test(cell))
                    .collect(Collectors.toSet());
        }
        return Optional.empty();
    }
}
